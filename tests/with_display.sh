#!/bin/sh
# Runs a command on the current display, or on a virtual one where there is none.
if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && command -v xvfb-run >/dev/null; then
  exec xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24" "$@"
fi
exec "$@"
