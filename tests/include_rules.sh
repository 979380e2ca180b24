#!/usr/bin/env bash
# The check that the build runs on every folder must refuse each kind of wrong include, and accept right ones.
set -euo pipefail
check=$(dirname "$(readlink -f "$0")")/../app/check_includes.cmake
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

expect() {
  local wanted=$1 file=$2 header=$3 outcome=accepted
  rm -rf "$root/app"
  mkdir -p "$root/${file%/*}"
  echo "#include \"$header\"" >"$root/$file"
  cmake "-Droot=$root" -Dfolder=app "-Dvisible=app/model;app/scenes" -P "$check" >"$root/log" 2>&1 || outcome=failed
  if grep -qF "$file includes" "$root/log" && [[ $outcome == failed ]]; then outcome=refused; fi
  [[ $outcome == "$wanted" ]] || { echo "$header in $file: $outcome, not $wanted"; exit 1; }
}

expect accepted app/scenes/one/a.cpp app/model/frame.h
expect accepted app/scenes/one/a.cpp app/scenes/one/a.h
expect accepted app/scenes/one/a.cpp app/scenes/common/display.h
expect accepted app/scenes/registry.cpp app/scenes/one/a.h
expect refused app/scenes/one/a.cpp widgets/canvas/canvas.h
expect refused app/scenes/one/a.cpp app/scenes/two/b.h
expect refused app/scenes/one/a.cpp ../two/b.h
expect refused app/window/a.cpp app/scenes/one/a.h
