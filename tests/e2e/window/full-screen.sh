#!/usr/bin/env bash
# On the second of two monitors, without a window manager and with one, full screen stays there and
# leaves the pointer free.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
# shellcheck source=tests/e2e/geometry.sh
source "$root/tests/e2e/geometry.sh"
needs Xvfb xdotool xwininfo xrandr openbox wmctrl
start_display -screen 0 1700x700x24
xrandr --setmonitor '*first' 800/211x600/158+0+0 screen >/dev/null
xrandr --setmonitor second 900/238x700/185+800+0 none >/dev/null

windowed='900 100 640 480'
full='800 0 900 700'

# expect_stored true|false
expect_stored() {
    eventually grep -qs "\"fullScreen\": $1" "$data/settings.json" || fail "full screen is not stored as $1"
}

launch() {
    launch_game row --mute
    xdotool windowfocus "$window"
}

expect_full_screen_stays() {
    forget_games '"windowCorner": {"x": 900, "y": 100}' '"windowWidth": 640' '"windowHeight": 480' \
        '"reducedMotion": true'
    launch
    expect_box "$windowed"
    keys F11
    expect_box "$full"
    expect_pointer_reaches 1000 300
    expect_pointer_reaches 100 100
    quit_game

    launch
    expect_box "$full"
    keys alt+Return
    expect_box "$windowed"
    expect_stored false
}

expect_full_screen_stays
quit_game
start_window_manager
expect_full_screen_stays

# The window manager's own way in, and the game's way out.
wmctrl -r Gemline -b add,fullscreen
expect_stored true
keys F11
expect_box "$windowed"

# Enter repeats on after Alt is let go, and must place no gem.
xdotool keydown alt keydown Return sleep 0.1 keyup alt sleep 1.2 keyup Return
expect_box "$full"
await_stillness
keys Return
expect_saved row 'moves: 1'
quit_game
expect_saved row 'moves: 1'
