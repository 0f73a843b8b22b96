#!/bin/sh
# Writes a portable archive, a .deb and an .rpm to target/installer/. Needs a JDK 25, Maven, binutils and xz; the .deb
# needs dpkg-deb and the .rpm rpmbuild. With xvfb-run, the packaged window starts sooner.
set -eu
umask 022
cd "$(dirname "$(readlink -f "$0")")/../.."
for program in mvn objdump xz; do
  command -v $program >/dev/null || {
    echo "$program was not found. Install Maven, binutils and xz (Debian, Ubuntu: sudo apt install maven binutils xz-utils)." >&2
    exit 1
  }
done
. installer/stage.sh
here=$PWD/installer/linux
image=$work/drivebench
# A higher level takes several times as long, and this one keeps each file under 90 MB.
xz_level=1
. "$here/image.sh"
. "$here/caches.sh"
. "$here/packages.sh"

make_image
make_caches
chmod -R u+w,go+rX,go-w "$image"
tar --create --owner=0 --group=0 --directory "$work" --use-compress-program "xz -$xz_level -T0" \
  --file "$out/drivebench-$version-linux-$(uname -m).tar.xz" drivebench
make_packages
du --si "$out"/*
