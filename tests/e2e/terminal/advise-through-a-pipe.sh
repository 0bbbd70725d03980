#!/usr/bin/env bash
# Each answer comes before the next line is sent, so that another program can play through it.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"

mkfifo "$scratch/questions" "$scratch/answers"
"$build/gemline-cli" advise --level greedy <"$scratch/questions" >"$scratch/answers" &
started+=($!)
exec 3>"$scratch/questions" 4<"$scratch/answers"
for _ in 1 2; do
    echo ' | GREEN 50 -> GREEN 50 | BLUE 0' >&3
    read -r -t 20 answer <&4 || fail "no answer came"
    expect_equal "$answer" "other 1"
done
