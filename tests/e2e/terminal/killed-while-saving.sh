#!/usr/bin/env bash
# 200 kills at random moments, of a game that does little but save, each leave a save that opens
# and holds every move that the game had shown.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"

plan_game 3000 random grid --mode zen --seed 1
awk '{ print $1 + 1, $2 + 1, $3 + 1, $4 + 1 }' "$scratch/moves" >"$scratch/typed"

RANDOM=1
for _ in $(seq 200); do
    mkdir -p "$data"
    cp "$scratch/start.json" "$data/grid.json"
    : >"$scratch/shown"
    "$build/gemline-cli" grid --resume --data-dir "$data" <"$scratch/typed" >"$scratch/shown" &
    for ((tries = 0; tries < 20000; ++tries)); do
        [[ ! -s $scratch/shown ]] || break
        sleep 0.001
    done
    sleep "0.0$((RANDOM % 3))$((RANDOM % 10))"
    kill -KILL $!
    wait $! 2>/dev/null || true
    shown=$(($(grep -c '^Score' "$scratch/shown") - 1))
    saved_has grid "moves: $shown" || saved_has grid "moves: $((shown + 1))" ||
        fail "after $shown moves the save holds: $(saved grid)"
done
