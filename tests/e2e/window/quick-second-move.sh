#!/usr/bin/env bash
# A move made while the last is still being shown is played, and on the gems that were meant.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

for delay in 0 0.15 0.45; do
    rm -rf "$data"
    start_game --load "$root/tests/e2e/two-moves.txt" --seed 1 --size 800x600 --mute
    swap_by_clicks 0 3 0 2
    sleep "$delay"
    swap_by_clicks 7 7 7 6
    expect_saved grid 'moves: 2'
    grep -q '"8 8 left"' "$data/grid.json" || fail "after $delay s the move went to other gems"
    quit_game
done
