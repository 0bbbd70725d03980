#!/usr/bin/env bash
# A small game to its end by keys alone, and a board saved to a grid file and opened again.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

plan_game 99 random grid --plain --board 4x4 --seed 3
start_game --plain --board 4x4 --seed 3 --mute
while read -r row col to_row to_col; do
    presses=(Up Up Up Left Left Left)
    for ((i = 0; i < row; ++i)); do presses+=(Down); done
    for ((i = 0; i < col; ++i)); do presses+=(Right); done
    xdotool key "${presses[@]}" space "$( ((to_row > row || to_col == col)) && echo Down || echo Right)"
    await_stillness
done <"$scratch/moves"
expect_planned_end grid
expect_saved grid 'result: No moves left'

keys Escape ctrl+s # From the results back to the board.
xdotool type "$scratch/board.txt"
keys Return
eventually test -f "$scratch/board.txt" || fail "no grid file was saved"
expect_equal "$(tail -n 4 "$scratch/board.txt")" "$(saved grid | tail -n 4)"

await_stillness
keys ctrl+o ctrl+o # Your games, and from there a file.
xdotool type "$root/tests/e2e/two-moves.txt"
keys Return
await_stillness # Another thread reads it, and keys do nothing meanwhile.
keys Right Right Right shift+Left
expect_saved grid 'opwgbbob'
