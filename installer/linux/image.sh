# Sourced by build.sh. Lays out $image, the folder that is the portable archive and the packages' /opt/drivebench.

make_image() {
  mkdir -p "$image/lib"
  mv "$work/app" "$work/runtime" "$image/lib"
  install -D -m 755 "$here/drivebench" -t "$image/bin"
  install -m 644 "$here/before-java.sh" "$here/cache.options" installer/jvm.options "$image/lib"
  install -m 644 icons/drivebench-256.png "$image/lib/drivebench.png"
  install -m 644 LICENSE src/main/resources/io/drivebench/third-party.txt "$image"
  trim_libraries "$image/lib/app/lib" "$image/lib/runtime/lib"
  add_fallback_font "$image/lib/runtime/lib"
  add_manual "$image/doc"
}

trim_libraries() {
  "$JAVA_HOME/bin/java" installer/Repack.java "$1"/../drivebench.jar "$1"/*.jar
  # JavaFX looks beside its jar first. Anywhere else, it compares each library with the one in the jar at every start.
  (cd "$1" && ln -s ../native/javafx-*/*.so .)
  # Sound and AWT's own windows are never used, and would have the packages require ALSA.
  rm "$2/libjsound.so" "$2/libawt_xawt.so" "$2/libjawt.so" "$2/libsplashscreen.so"
}

# Java reads fontconfig.properties only where the system has no fontconfig, or no font.
add_fallback_font() {
  font=org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf
  (cd "$work" && "$JAVA_HOME/bin/jar" --extract --file "$image"/lib/app/lib/pdfbox-[0-9]*.jar $font)
  install -D -m 644 "$work/$font" -t "$1/fonts"
  install -m 644 "$here/fontconfig.properties" "$1"
}

# With the source files that its pages link to.
add_manual() {
  mkdir "$1"
  cp -R --parents README.md LICENSE docs $(grep -rhoE '\]\((\.\./)*src/[^)#]+' README.md docs | sed 's|^[^s]*||' | sort -u) "$1"
}
