# Sourced by build.sh. Records what starts load, in caches that ship in $image and are never written again.
# Java takes a cache wherever the image is moved, as long as the jars keep their times; else it starts without.

java=$image/lib/runtime/bin/java
jar=$image/lib/app/drivebench.jar
rehearsal=$work/rehearsal

# Runs a command in an empty home, and shows its output only if it fails.
rehearse() (
  rm -rf "$rehearsal"
  mkdir "$rehearsal"
  cd "$rehearsal"
  # Most people's starts read a settings file.
  : >settings.properties
  HOME=$rehearsal DRIVEBENCH_HOME=$rehearsal DRIVEBENCH_LOCKS=$rehearsal DRIVEBENCH_CATALOG='' DRIVEBENCH_EXIT_WHEN_READY=1 \
    "$@" >log 2>&1 || {
    cat log >&2
    exit 1
  }
)

# make_cache NAME COMMAND_LINE...
make_cache() {
  name=$1
  shift
  rehearse ${display:-} "$java" "@$image/lib/jvm.options" "@$image/lib/cache.options" -XX:AOTMode=record \
    -XX:AOTConfiguration="$work/$name.recording" -cp "$jar" io.drivebench.app.Rehearsal "$@"
  rehearse "$java" "@$image/lib/jvm.options" "@$image/lib/cache.options" -XX:AOTMode=create \
    -XX:AOTConfiguration="$work/$name.recording" -XX:AOTCache="$image/lib/$name.aot" -cp "$jar"
}

# The worker gets the runtime's own class archive, with its few classes: a cache would load all of ours into it.
make_worker_archive() {
  # It takes no options from the environment, so a script stands in for its java.
  mv "$java" "$java.real"
  printf '#!/bin/sh\nexec "$0.real" -XX:DumpLoadedClassList=%%p.classes "$@"\n' >"$java"
  chmod +x "$java"
  rehearse "$java.real" -jar "$jar" run . --trials 1 --test "$short_test" --test commit-latency:seconds=0.1
  mv "$java.real" "$java"
  cat "$image/lib/runtime/lib/classlist" "$rehearsal"/*.classes | grep -v -e '^#' -e '^@cp' -e ' source: ' |
    sed 's/ id: .*//' | awk '!seen[$0]++' >"$work/worker.classes"
  rehearse "$java" -Xshare:dump -XX:SharedClassListFile="$work/worker.classes" -cp "$jar"
}

# A start loads every class in its cache, so the commands are spared those of the window, and list those of reports.
make_caches() {
  short_test=io:pattern=rand-mixed,block=4k,size=1m,seconds=0.1,ramp=0
  # Early enough that no packaging tool clamps it to SOURCE_DATE_EPOCH.
  touch -t 200001010000 "$jar" "$image"/lib/app/lib/*.jar
  make_worker_archive
  make_cache list "import --sample" list
  set -- "import --sample" list "compare --output report.html" "run . --trials 2 --test $short_test"
  make_cache commands "$@"
  if command -v xvfb-run >/dev/null; then
    display="xvfb-run --auto-servernum"
    make_cache window "$@" ""
  else
    ln -s commands.aot "$image/lib/window.aot"
  fi
}
