#!/usr/bin/env bash
# With no display, and with no sound card, the game says so in one line. With no full screen mode
# it stays in its window.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"

expect_status 1 env -u DISPLAY "$build/gemline" --data-dir "$data" 2>"$scratch/errors"
expect_equal "$(wc -l <"$scratch/errors")" 1
grep -q gemline-cli "$scratch/errors" || fail "it does not point to gemline-cli"
expect_status 2 "$build/gemline" --no-such-flag 2>/dev/null

needs Xvfb xdotool
start_display
ALSOFT_DRIVERS=none start_game row
keys Return Return Return
expect_saved row 'moves: 3'
quit_game
(($(wc -l <"$scratch/errors") <= 1)) || fail "it printed: $(<"$scratch/errors")"

start_display -extension RANDR
start_game row --mute
keys alt+Return
eventually grep -qs '"fullScreen": false' "$data/settings.json" || fail "full screen stayed on"
kill -0 "$game" || fail "it crashed"
expect_saved row 'moves: 3' # Alt+Enter placed no gem.
