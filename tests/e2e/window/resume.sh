#!/usr/bin/env bash
# A killed game resumes, a new one sets it aside, and a damaged save does not stop the start.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

start_game row --mute
keys Return Return
expect_saved row 'moves: 2'
kill -KILL "$game"
await_exit 2>/dev/null || true

start_game row --mute
keys Return
expect_saved row 'moves: 3'
quit_game

start_game row --seed 1 --mute
keys Return
expect_saved row 'moves: 1'
grep -qx 'moves: 3' <<<"$("$build/gemline-cli" show "$data"/set-aside/*)" || fail "the old game is lost"
quit_game

echo '{"format": ' >"$data/row.json"
start_game row --mute
keys Return
expect_saved row 'moves: 1'
expect_equal "$(<"$data/row.damaged.json")" '{"format": '
grep -q 'cut short' "$scratch/errors" || fail "the damage was not reported"
