#!/bin/sh
# Runs a command on the current display, or on a virtual one where there is none.
if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || ! command -v Xvfb >/dev/null; then
  exec "$@"
fi
# Not xvfb-run, which can fail while cleaning up, and so turn a pass into a failure.
number=$(mktemp)
Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$number" >/dev/null 2>&1 &
server=$!
trap 'kill $server; rm -f "$number"' EXIT
until [ -s "$number" ]; do
  kill -0 $server 2>/dev/null || { echo "Xvfb did not start" >&2; exit 1; }
  sleep 0.02
done
DISPLAY=:$(cat "$number") "$@"
