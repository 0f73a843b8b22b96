# Sourced by the Linux and macOS scripts, in the project's root. Builds the application in $work/app and a Java runtime
# in $work/runtime.
. installer/find-jdk.sh
out=$PWD/target/installer
work=$PWD/target/installer-work

rm -rf "$out" "$work"
mkdir -p "$out" "$work/app"
# The flag is for Maven's own libraries.
MAVEN_OPTS="${MAVEN_OPTS:-} --sun-misc-unsafe-memory-access=allow" mvn --batch-mode --quiet -Pinstaller package
cp -R "$work/maven/drivebench.jar" "$work/maven/lib" "$work/app"
version=$("$JAVA_HOME/bin/java" -jar "$work/app/drivebench.jar" --version | cut -d ' ' -f 2)

"$JAVA_HOME/bin/java" -cp "$work/app/drivebench.jar" io.drivebench.app.NativeLibraries
# jpackage's own runtime would lack bin/java, which starts the worker.
"$JAVA_HOME/bin/jlink" --add-modules "$(paste -s -d , installer/modules.txt)" \
  --strip-java-debug-attributes --no-header-files --no-man-pages --output "$work/runtime"
