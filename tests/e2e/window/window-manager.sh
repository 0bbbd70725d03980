#!/usr/bin/env bash
# Under a window manager, on a laptop's screen: the window's size and place, and full screen.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
# shellcheck source=tests/e2e/geometry.sh
source "$root/tests/e2e/geometry.sh"
needs Xvfb xdotool xwininfo openbox wmctrl
start_display -screen 0 1366x768x24
start_window_manager

restart() {
    quit_game
    launch_game row --mute
}

launch_game row --mute
expect_box '* * 1254 6??'
xdotool windowsize "$window" 300 200
expect_box '* * 360 360'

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

# A held key changes it once.
xdotool keydown F11
expect_box '0 0 1366 768'
for _ in {1..15}; do
    sleep 0.1
    has_box '0 0 1366 768' || fail "a held F11 left full screen again"
done
xdotool keyup F11
await_stillness
keys alt+Return
expect_box '200 100 900 600'
await_stillness

# A maximised window comes back from full screen maximised, and still knows its size before that.
wmctrl -r Gemline -b add,maximized_vert,maximized_horz
expect_box '0 [1-9]* 1366 *'
keys F11
expect_box '0 0 1366 768'
keys F11
expect_box '0 [1-9]* 1366 *'
wmctrl -r Gemline -b remove,maximized_vert,maximized_horz
expect_box '200 100 900 600'
quit_game

forget_games '"windowCorner": {"x": 5000, "y": -900}' '"windowWidth": 2560' '"windowHeight": 600'
launch_game row --mute
expect_box '1 2? 1364 600'
