#!/usr/bin/env bash
# Two people play a whole game of Versus by mouse.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

board_rows=7 board_columns=7
plan_game 99 random grid --mode versus --seed 1
start_game --load "$scratch/start.json" --size 800x600 --mute
move=0
await_move() {
    expect_saved grid "moves: $((++move))"
    await_stillness
}
play_planned_swaps await_move
expect_planned_end grid
