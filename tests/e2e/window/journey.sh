#!/usr/bin/env bash
# From the title through the modes and the map to a level, which is won. Its results lead on to the
# next level.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

plan_game 99 best grid --level 1 --seed 1
use_planned_board
start_game --seed 1 --size 800x600 --mute
click_on grid.choose
await_stillness
keys Return # The Journey is the first card.
await_stillness
keys Return
await_stillness
click_on play # On the level's card.
await_stillness
play_planned_swaps await_stillness
expect_planned_end grid
expect_saved grid 'result: won'
grep -q "\"stars\": $(saved grid | sed -n 's/^stars: //p')" "$data/records.json" ||
    fail "the stars are not in the records: $(<"$data/records.json")"

# Only the results screen has "Next level", which walks to that level's card. A hint has the new game
# saved.
keys Return
eventually has_control walker
await_stillness
keys Return
await_stillness
keys h
expect_saved grid "level: $(sed -n 2p "$root/assets/levels/journey.list")"
quit_game
expect_equal "$(<"$scratch/errors")" ""
