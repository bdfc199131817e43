#!/usr/bin/env bash
# Runs each fuzzer of the "fuzz" preset for so many seconds. What they learn, and any crash, stays in build/fuzz.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$here/../../build/fuzz"
for seeds in "$here"/seeds/*; do
    name=$(basename "$seeds")
    mkdir -p "corpus/$name"
    "tests/fuzz_$name" -max_total_time="$1" -max_len=2000 -verbosity=0 -print_final_stats=1 "corpus/$name" "$seeds"
done
