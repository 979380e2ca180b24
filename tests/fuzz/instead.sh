#!/bin/sh
# instead.sh PROGRAM OTHER ARGUMENT...: runs PROGRAM where the build would have run OTHER.
program=$1
shift 2
exec "$program" "$@"
