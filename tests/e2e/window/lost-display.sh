#!/usr/bin/env bash
# A Timed game whose X server ends, as at a logout, keeps the time that it has used.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display
server=${started[-1]}

plan_game 1 random grid --mode zen --seed 1
start_game --mode timed --seed 1 --size 800x600 --mute
play_planned_swaps expect_saved grid 'moves: 1'
sleep 1.6
kill "$server"
eventually has_ended "$game" || fail "it outlived its display"
played=$(grep -oP 'millisecondsPlayed": \K\d+' "$data/grid.json")
((played >= 1500)) || fail "only $played ms were charged"
