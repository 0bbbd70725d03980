#!/usr/bin/env bash
# A disk that takes no more bytes gives one notice, the last save stays whole, and play goes on.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"

echo 'own 0' | "$build/gemline-cli" row --data-dir "$data" >/dev/null
output=$(
    ulimit -f 0
    printf 'own 0\nown 0\nown 0\n' | "$build/gemline-cli" row --resume --data-dir "$data" 2>&1
)
expect_equal "$(grep -c 'not being saved' <<<"$output")" 1
expect_equal "$(grep -c ' puts ' <<<"$output")" 3
expect_saved row 'moves: 1'
expect_equal "$(cd "$data" && echo *)" "lock row.json"
