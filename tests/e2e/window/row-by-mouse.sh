#!/usr/bin/env bash
# Two people click their way to a winner, and then to a rematch.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

plan_game 99 random row --seed 1
start_game row --seed 1 --size 800x600 --mute
click_on message # Between the rows.
move=0
while read -r seat gap; do
    # shellcheck disable=SC2046 # Two words.
    click $(gap_at "$seat" "$gap")
    expect_saved row "moves: $((++move))"
    sleep 0.45 # Or the same gap twice would be a double click.
done <"$scratch/moves"
expect_planned_end row
saved_has row 'result: Player . wins' || fail "nobody won"

await_stillness
click_on rematch
await_stillness
keys Return
expect_saved row 'moves: 1'
expect_saved row 'turn: 1'
quit_game
expect_equal "$(<"$scratch/errors")" ""
