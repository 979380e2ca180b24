#!/usr/bin/env bash
# Fuzzes each reader in turn from its own seeds, after `./run test` has configured the build. Arguments go to libFuzzer,
# once for each reader. What it finds lands in build/fuzz; once mended, it belongs in tests/fuzz/samples.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
cmake --build build --target warpscope_fuzz

fuzz() {
  local reader=$1 corpus=build/fuzz/corpus/$1 log=build/fuzz/$1.log
  mkdir -p "$corpus"
  cp tests/fuzz/samples/"$reader"-* "$corpus"
  # A size within the limits may still be gigabytes, unused.
  WARPSCOPE_FUZZ_READER=$reader build/warpscope_fuzz -max_len=4096 -timeout=20 -rss_limit_mb=6000 -malloc_limit_mb=40000 \
    -print_funcs=0 -close_fd_mask=2 "-artifact_prefix=build/fuzz/$reader-" "${@:2}" "$corpus" >"$log" 2>&1 ||
    { echo "$reader:"; grep -v '^#[0-9]' "$log"; return 1; }
  echo "$reader: $(grep '^Done' "$log")"
}

rm -rf build/fuzz/corpus
# Leaks are left out, as libraries leak on damaged files.
export ASAN_OPTIONS=detect_leaks=0:detect_stack_use_after_return=0:allocator_may_return_null=1:handle_abort=1
export -f fuzz
find tests/fuzz/samples -type f ! -name 'found-*' -printf '%f\n' | cut -d- -f1 | sort -u |
  xargs -I READER -P "$(nproc)" bash -euc 'fuzz "$@"' _ READER "$@"
