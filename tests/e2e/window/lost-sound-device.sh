#!/usr/bin/env bash
# A sound device that goes away costs no CPU and one line, and the game plays on the next that comes.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display

# The device is wherever this link leads.
plug_in() { ln -sfn "$1" "$scratch/device"; }
record_sound "$scratch/device"

is_heard() { (expect_sound "$1") 2>/dev/null; }

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
# expect_rest WHEN: in some second it uses under a tenth of a core.
expect_rest() { eventually rests || fail "it keeps a core busy $1"; }
rests() {
    local before
    before=$(cpu_ticks)
    sleep 1
    (($(cpu_ticks) - before < $(getconf CLK_TCK) / 10))
}

# A pipe fails when its reader ends.
trap '' PIPE
mkfifo "$scratch/pipe"
cat "$scratch/pipe" >"$scratch/first.wav" &
reader=$!
started+=("$reader")
plug_in "$scratch/pipe"
forget_games '"reducedMotion": true' '"musicVolume": 100'
start_game row --size 640x480
eventually is_heard "$scratch/first.wav" || fail "it was silent from the start"

plug_in "$scratch/absent/device"
kill "$reader"
expect_rest "with no device"
plug_in /dev/full
expect_rest "with a device that fails as soon as it opens"
plug_in "$scratch/second.wav"
eventually is_heard "$scratch/second.wav" || fail "it stayed silent"
quit_game
expect_equal "$(grep -c '^gemline:' "$scratch/errors")" 1
# OpenAL has a line of its own for each device that fails while it plays.
(($(wc -l <"$scratch/errors") < 8)) || fail "it printed: $(<"$scratch/errors")"

# With none from the start, and no music to keep it open.
plug_in "$scratch/absent/device"
forget_games '"reducedMotion": true' '"musicVolume": 0'
start_game row --size 640x480
eventually grep -q 'no sound device' "$scratch/errors" || fail "it printed: $(<"$scratch/errors")"
plug_in "$scratch/third.wav"
eventually test -s "$scratch/third.wav" || fail "the first device to come was not opened"
keys Return
eventually is_heard "$scratch/third.wav" || fail "a move made no sound"
