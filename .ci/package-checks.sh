# Sourced by the checks of the three Linux packages, in the project's root. Each defines drivebench(), which starts its
# package in $home as an unprivileged user.

fail() {
  echo "${0##*/} failed: $1" >&2
  exit 1
}

check_size() {
  [ "$(stat -c %s "$1")" -lt 90000000 ] || fail "$1 is over 90 MB"
}

# Runs drivebench, which must work and print no warning of Java's.
cleanly() {
  local errors
  { errors=$(drivebench "$@" 2>&1 >&3); } 3>&1 || fail "drivebench $* said: $errors"
  ! grep -E 'WARNING:|\[(warning|error)|VM warning|Exception' <<<"$errors" >&2 || fail "drivebench $* printed the above"
}

# Measures the folder $1 as the run "Installed", then lists, imports and exports.
check_commands() {
  cleanly run "$1" --trials 2 --name Installed --json \
    --test io:pattern=rand-read,size=16m,seconds=0.3,ramp=0 --test sqlite:rows=20 >"$home/run.json"
  grep -q '"status" *: *"complete"' "$home/run.json" || fail "the run is not complete"
  [ -z "$(ls -A "$home/$1")" ] || fail "the run left files behind"
  cleanly import --sample >/dev/null
  cleanly list >"$home/list.txt"
  grep -q Installed "$home/list.txt" && grep -q Corsair "$home/list.txt" || fail "a run is not listed"
  for format in html pdf xlsx png; do
    cleanly compare Installed --output "report.$format"
  done
  grep -q '<svg' "$home/report.html" || fail "the HTML report has no chart"
  [[ $(pdftotext "$home/report.pdf" -) == *"Random read"* ]] || fail "the PDF report lacks the result"
  # What the worker prints goes to the log.
  ! grep -rE 'Worker: .*(WARNING: A |VM warning|\[(warning|error))' "$home/.local/state/drivebench" >&2 || fail "the worker printed the above"
}

# Starts a display that ends with the check, and sets $display. Local users may connect to it.
start_display() {
  coproc xvfb { exec Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x900x24 2>/dev/null; }
  read -r display <&"${xvfb[0]}"
  display=:$display
}

stop_display() {
  [ -z "${xvfb_PID:-}" ] || kill "$xvfb_PID"
}

check_window() {
  [ "$(cleanly)" = ready ] || fail "the window did not open"
}

# With this mode, Java refuses to start in place of going on without a cache that does not fit.
check_caches() {
  java_options=-XX:AOTMode=on cleanly list >/dev/null
  java_options=-XX:AOTMode=on cleanly show last >/dev/null
  java_options=-XX:AOTMode=on check_window
}
