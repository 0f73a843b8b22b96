# Sourced by stage.sh. Sets JAVA_HOME to a JDK 25, which the packaged JavaFX and the ahead-of-time cache need.

is_jdk_25() {
  [ -x "$1/bin/jpackage" ] && grep -qs '^JAVA_VERSION="25[."]' "$1/release"
}

# A Linux distribution's own JDK borrows that distribution's font and image libraries, so its runtime would not travel.
is_self_contained() {
  [ "$(uname)" != Linux ] || [ -f "$1/lib/libfreetype.so" ]
}

find_jdk() {
  for candidate in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if is_jdk_25 "$candidate" && is_self_contained "$candidate"; then
      echo "$candidate"
      return
    fi
  done
  echo "No self-contained JDK 25 was found in JAVA_HOME or among the installed JDKs; a Linux distribution's own" >&2
  echo "will not do. Unpack Eclipse Temurin 25 anywhere and set JAVA_HOME to its folder." >&2
  return 1
}

JAVA_HOME=$(find_jdk)
export JAVA_HOME
