# Sourced by build.sh. Makes the .deb and the .rpm from one tree. Neither needs a script at installation or removal.

tree=$work/tree

shell_docs() {
  "$image/lib/runtime/bin/java" -cp "$image/lib/app/drivebench.jar" io.drivebench.cli.ShellDocs "$1"
}

make_tree() {
  share=$tree/usr/share
  mkdir -p "$tree/opt" "$tree/usr/bin" "$share/doc" "$share/man/man1" "$share/bash-completion/completions"
  cp -al "$image" "$tree/opt"
  mv "$tree/opt/drivebench/doc" "$share/doc/drivebench"
  cat LICENSE "$image/third-party.txt" >"$share/doc/drivebench/copyright"
  ln -s ../../opt/drivebench/bin/drivebench "$tree/usr/bin/drivebench"
  shell_docs man | gzip -9n >"$share/man/man1/drivebench.1.gz"
  shell_docs completion >"$share/bash-completion/completions/drivebench"
  install -D -m 644 "$here/io.drivebench.Drivebench.desktop" -t "$share/applications"
  install -D -m 644 "$here/io.drivebench.Drivebench.metainfo.xml" -t "$share/metainfo"
  install -D -m 644 icons/drivebench.svg -t "$share/icons/hicolor/scalable/apps"
  for size in 16 32 48 64 128 256 512; do
    install -D -m 644 "icons/drivebench-$size.png" "$share/icons/hicolor/${size}x$size/apps/drivebench.png"
  done
}

oldest_glibc() {
  find "$image" -type f -name '*.so' -exec objdump -T {} + | sed -n 's/.*GLIBC_\([0-9][0-9.]*\).*/\1/p' | sort -V | tail -n 1
}

make_rpm() {
  rpmbuild -bb --quiet --define "_topdir $work/rpm" --define "_rpmdir $out" --define "tree $tree" \
    --define "app_version $version" --define "glibc $(oldest_glibc)" --define "xz_level $xz_level" "$here/drivebench.spec"
}

make_deb() {
  mkdir "$tree/DEBIAN"
  sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" \
    -e "s/@SIZE@/$(du -sk "$tree" | cut -f 1)/" -e "s/@GLIBC@/$(oldest_glibc)/" "$here/control" >"$tree/DEBIAN/control"
  dpkg-deb --root-owner-group -Zxz -z"$xz_level" --build "$tree" "$out" >/dev/null
}

make_packages() {
  make_tree
  if command -v rpmbuild >/dev/null; then make_rpm; else echo "No .rpm was made: rpmbuild is not installed." >&2; fi
  if command -v dpkg-deb >/dev/null; then make_deb; else echo "No .deb was made: dpkg-deb is not installed." >&2; fi
}
