#!/usr/bin/env bash
# The window saves on another thread. Killed as soon as a move has come to rest, it has lost none,
# though another copy holds the lock and so makes the first save wait.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool flock
start_display

plan_game 1 random grid --mode zen --seed 1
forget_games
start_game --load "$scratch/start.json" --size 800x600 --mute
exec 9>"$data/lock"
flock --wait 20 9
play_planned_swaps await_stillness
kill -KILL "$game"
await_exit 2>/dev/null || true
expect_equal "$("$build/gemline-cli" show "$data"/set-aside/*)" "$("$build/gemline-cli" show "$scratch/end.json")"
