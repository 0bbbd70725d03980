#!/usr/bin/env bash
# Under a window manager, on a laptop's screen: the window's size and place, and full screen.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool xwininfo openbox wmctrl
start_display -screen 0 1366x768x24
start_window_manager

# "X Y WIDTH HEIGHT" of the window's inside.
box() { xwininfo -name Gemline | awk '/Absolute|Width|Height/ { printf "%s%s", gap, $NF; gap = " " }'; }
# shellcheck disable=SC2053 # A pattern.
has_box() { [[ $(box 2>/dev/null) == $1 ]]; }
# expect_box PATTERN
expect_box() { eventually has_box "$1" || fail "the window is at $(box), not $1"; }
restart() {
    quit_game
    launch_game row --mute
}

launch_game row --mute
expect_box '* * 1254 6??'
xdotool windowsize "$window" 300 200
expect_box '* * 640 480'

xdotool windowmove "$window" 200 100 windowsize "$window" 900 600
expect_box '200 100 900 600'
eventually grep -qs '"windowWidth": 900' "$data/settings.json" || fail "the size was not stored"
wmctrl -r Gemline -b add,maximized_vert,maximized_horz
expect_box '0 * 1366 *'
await_stillness
restart
expect_box '0 * 1366 *'
wmctrl -r Gemline -b remove,maximized_vert,maximized_horz
expect_box '200 100 900 600'
await_stillness
restart
expect_box '200 100 900 600'

# Only a new window takes a new number.
numbers=$(xdotool keydown F11 && for _ in {1..25}; do xdotool search --name '^Gemline' sleep 0.1 || true; done)
xdotool keyup F11
expect_box '0 0 1366 768'
(($(uniq <<<"$numbers" | grep -cvx "$window") == 1)) || fail "a held F11 opened: $(uniq <<<"$numbers")"
await_stillness
keys alt+Return
expect_box '200 100 900 600'
await_stillness
quit_game

forget_games '"windowCorner": {"x": 5000, "y": -900}' '"windowWidth": 2560' '"windowHeight": 600'
launch_game row --mute
expect_box '1 2? 1364 600'

