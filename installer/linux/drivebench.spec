# Packs the tree that packages.sh has laid out, and which it names in macros.

# Stripping or repacking a file would void the ahead-of-time caches.
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
%global _binary_payload w%{xz_level}T0.xzdio
%global _rpmfilename %%{NAME}-%%{VERSION}-%%{RELEASE}.%%{ARCH}.rpm

Name: drivebench
Version: %{app_version}
Release: 1
Summary: Benchmark drives and compare the results
License: MIT
# The bundled libraries are private, so they must neither be offered to other packages nor asked of them.
AutoReqProv: no
# Sonames are the same in every distribution, and package names are not. GTK brings the rest of what JavaFX links to.
Requires: /bin/sh
Requires: libc.so.6(GLIBC_%{glibc})(64bit)
Requires: libsqlite3.so.0()(64bit)
Requires: libgtk-3.so.0()(64bit)
Requires: libgthread-2.0.so.0()(64bit)
Requires: libXtst.so.6()(64bit)
Requires: libfontconfig.so.1()(64bit)
Recommends: font(dejavusans)
Suggests: udisks2, smartmontools, dbench, postgresql-server, sysbench

%description
Drivebench measures a drive with raw I/O, file system and database tests,
shows throughput and temperature live, keeps every run in a catalogue,
compares runs and exports reports. It has a window and a command line, and
needs neither root nor an installed Java.

%install
cp -al "%{tree}/." "%{buildroot}"

%files
/opt/drivebench
/usr/bin/drivebench
/usr/share/applications/*
/usr/share/bash-completion/completions/*
/usr/share/doc/drivebench
/usr/share/icons/hicolor/*/apps/*
/usr/share/man/man1/*
/usr/share/metainfo/*
