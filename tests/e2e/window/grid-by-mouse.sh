#!/usr/bin/env bash
# Clicks, drags, an illegal swap, and the board's last pixel after a resize.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

plan_game 6 random grid --seed 1
start_game grid --seed 1 --size 800x600 --mute
move=0
while read -r row col to_row to_col; do
    if ((move++ % 2 == 0)); then
        swap_by_clicks "$row" "$col" "$to_row" "$to_col"
    else
        # shellcheck disable=SC2046 # Two words each.
        xdotool mousemove $(cell_at "$row" "$col") mousedown 1 mousemove $(cell_at "$to_row" "$to_col") mouseup 1
    fi
    expect_saved grid "moves: $move"
    await_stillness
done <"$scratch/moves"
expect_planned_end grid
quit_game

rm -r "$data"
start_game --load "$root/tests/e2e/two-moves.txt" --seed 1 --size 800x600 --mute
swap_by_clicks 4 0 4 1
await_stillness
xdotool windowsize --sync "$window" 1600 1200
await_stillness
# shellcheck disable=SC2046 # Two words each.
{
    click $(point_in board w-1 h-1)
    click $(cell_at 7 6)
}
expect_saved grid 'moves: 1'
grep -q '"8 8 left"' "$data/grid.json" || fail "the last pixel was not the last gem"
