#!/usr/bin/env bash
# Fuzzes every reader, after `./run test` has configured the build. Arguments go to libFuzzer.
# What it finds lands in build/fuzz; once mended, it belongs in tests/fuzz/samples.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
cmake --build build --target warpscope_fuzz
rm -rf build/fuzz/corpus
mkdir -p build/fuzz/corpus
# Leaks are left out, as libraries leak on damaged files. A size within the limits may still be gigabytes, unused.
ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0:allocator_may_return_null=1:handle_abort=1 \
  build/warpscope_fuzz -max_len=4096 -timeout=20 \
  -rss_limit_mb=6000 -malloc_limit_mb=40000 -verbosity=0 -print_funcs=0 -close_fd_mask=2 -print_final_stats=1 -artifact_prefix=build/fuzz/ "$@" \
  build/fuzz/corpus tests/fuzz/samples
