#!/usr/bin/env bash
# With no display, no OpenGL or no sound card, the game says so in one line. With no list of
# monitors, full screen takes the whole display.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
# shellcheck source=tests/e2e/geometry.sh
source "$root/tests/e2e/geometry.sh"

expect_status 1 env -u DISPLAY "$build/gemline" --data-dir "$data" 2>"$scratch/errors"
expect_equal "$(wc -l <"$scratch/errors")" 1
grep -q gemline-cli "$scratch/errors" || fail "it does not point to gemline-cli"
expect_status 2 "$build/gemline" --no-such-flag 2>/dev/null

expect_lack_of_opengl() {
    expect_status 1 env "$@" "$build/gemline" --data-dir "$data" 2>"$scratch/errors"
    tail -n 1 "$scratch/errors" | grep -q 'needs OpenGL' || fail "it printed: $(<"$scratch/errors")"
}

needs Xvfb xdotool xwininfo
start_display -extension GLX
expect_lack_of_opengl

start_display
expect_lack_of_opengl __GLX_VENDOR_LIBRARY_NAME=absent GALLIUM_DRIVER=absent
ALSOFT_DRIVERS=none start_game row
keys Return Return Return
expect_saved row 'moves: 3'
quit_game
(($(wc -l <"$scratch/errors") <= 1)) || fail "it printed: $(<"$scratch/errors")"

start_display -extension RANDR -screen 0 1000x700x24
start_game row --mute
keys alt+Return
expect_box '0 0 1000 700'
expect_saved row 'moves: 3' # Alt+Enter placed no gem.
