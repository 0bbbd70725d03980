#!/usr/bin/env bash
# From the title menu to a game against the computer, and a game of two people to its end.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

start_game --mute
keys Right Return       # "Rivals".
keys shift+Tab{,,,,}   # Back from "Play" to the name.
xdotool type 'Ann B'
keys Tab{,,,,} Return   # "Play", which leads a newcomer to the lesson.
keys Escape space
expect_saved row 'moves: 2'
expect_saved row 'player 1: Ann B'
keys ctrl+z
expect_saved row 'moves: 0'
quit_game

start_game row --seed 1 --mute
xdotool keydown Return sleep 1.5 keyup Return
expect_saved row 'moves: 1' # A held key places one gem.
quit_game

plan_game 99 random row --rules arcade --seed 2
start_game --rules arcade --seed 2 --mute
while read -r seat gap; do
    presses=("$([[ $seat == 1 ]] && echo Up || echo Down)" Home)
    while ((gap-- > 0)); do presses+=(Right); done
    xdotool key "${presses[@]}" Return
done <"$scratch/moves"
expect_planned_end row
