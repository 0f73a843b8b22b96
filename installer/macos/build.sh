#!/bin/sh
# Writes a DMG to target/installer/. Run it on macOS, with a JDK 25 and Maven. The application is not signed.
set -eu
cd "$(dirname "$0")/../.."
. installer/stage.sh
# The JDK's classes alone: an ahead-of-time cache needs the jars to keep their times, which jpackage does not promise.
"$work/runtime/bin/java" -Xshare:dump >/dev/null
"$JAVA_HOME/bin/jpackage" --type dmg --name Drivebench --app-version "$version" --vendor "The Drivebench authors" \
  --description "Benchmark drives and compare the results" --icon icons/drivebench.icns --license-file LICENSE \
  --input "$work/app" --runtime-image "$work/runtime" \
  --main-jar drivebench.jar --main-class io.drivebench.app.Launcher \
  --java-options "$(grep '^-' installer/jvm.options | paste -s -d ' ' -)" \
  --java-options --enable-native-access=ALL-UNNAMED \
  --mac-package-identifier io.drivebench.Drivebench --dest "$out"
ls -l "$out"
