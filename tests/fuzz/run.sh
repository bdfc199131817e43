#!/usr/bin/env bash
# Runs each fuzzer of the "fuzz" preset for so many seconds. What they learn, and any crash, stays in build/fuzz.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cd "$here/../../build/fuzz"
fuzz() {
    local name=$1
    mkdir -p "corpus/$name"
    "tests/fuzz_$name" -max_total_time="$seconds" -verbosity=0 -print_final_stats=1 "corpus/$name" "${@:2}"
}
seconds=$1
fuzz request_path "$here/seeds/request_path"
fuzz url_rules "$here/seeds/url_rules"
fuzz sheet_readers "$here/../cases/sheets" "$here/../cases/workbooks"
