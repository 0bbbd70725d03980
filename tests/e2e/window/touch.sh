#!/usr/bin/env bash
# On an upright phone a tap in Gem Row only aims, and a second tap or a slide places the gem.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

# shellcheck disable=SC2046 # Two words.
tap() { click $(gap_at "$@") && await_stillness; }

start_game row --seed 1 --size 390x844 --touch --mute
tap 1 0
tap 2 0
tap 2 0
expect_saved row 'moves: 1'
expect_saved row 'score 1: 0'

# shellcheck disable=SC2046 # Two words each.
xdotool mousemove $(gap_at 2 6) mousedown 1 sleep 0.1 mousemove $(gap_at 1 0) sleep 0.1 mouseup 1
expect_saved row 'moves: 2'
saved_has row 'row 1: [A-Z]* [0-9]*' || fail "the slide did not end in the first row: $(saved row)"
quit_game
expect_equal "$(<"$scratch/errors")" ""
