#!/usr/bin/env bash
# Two people play Versus by mouse, from late in a game to its end.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

board_rows=7 board_columns=7
move=17
plan_game "$move" random grid --mode versus --seed 1
mv "$scratch/end.json" "$scratch/middle.json"
"$build/gemline-play-on" "$scratch/middle.json" 99 random "$scratch/end.json" >"$scratch/moves"
start_game --load "$scratch/middle.json" --size 800x600 --mute
await_move() {
    expect_saved grid "moves: $((++move))"
    await_stillness
}
play_planned_swaps await_move
expect_equal "$(saved grid)" "$("$build/gemline-cli" show "$scratch/end.json")"
saved grid | grep '^result: ' >/dev/null || fail "the game did not end"
