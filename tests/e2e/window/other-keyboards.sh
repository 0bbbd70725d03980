#!/usr/bin/env bash
# The keypad's arrows, and shortcuts on layouts that lack Latin letters or have them elsewhere.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool setxkbmap
start_display

# Keys by their place, which a US keyboard gives these labels.
q=24 w=25 y=29 z=52 control=37
with_control() { xdotool keydown "$control" key "$1" keyup "$control"; }

start_game row --seed 1 --mute
keys Return KP_Up KP_Home KP_Right KP_Enter
expect_saved row 'moves: 2'
by_keypad=$(saved row)
keys ctrl+z
expect_saved row 'moves: 1'
keys Up Home Right Return
expect_saved row 'moves: 2'
expect_equal "$(saved row)" "$by_keypad"
quit_game

for layouts in ru gr gr,us ru,ua,us; do
    setxkbmap "$layouts"
    start_game row --mute
    with_control "$z"
    expect_saved row 'moves: 1'
    with_control "$y"
    expect_saved row 'moves: 2'
    with_control "$q"
    expect_quit "$layouts"
done

setxkbmap fr
start_game row --mute
with_control "$q" # An A.
with_control "$w" # A Z.
expect_saved row 'moves: 1'
