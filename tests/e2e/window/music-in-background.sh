#!/usr/bin/env bash
# While the window is out of use its music stops and its sound device is closed, unless the player
# wants music then too.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool xev openbox
start_display
start_window_manager
xev >/dev/null &
started+=($!)
find_other_window() { other=$(xdotool search --onlyvisible --name '^Event Tester'); }
eventually find_other_window || fail "xev opened no window"
sound=$scratch/sound.wav
record_sound "$sound"

is_heard() { (expect_sound "$sound") 2>/dev/null; }
is_closed() { [[ -z $(find "/proc/$game/fd" -lname "$sound" 2>/dev/null) ]]; }

# expect_music_to_pause XDOTOOL-COMMAND...
expect_music_to_pause() {
    xdotool "$@"
    eventually is_closed || fail "the device stayed open after $1"
    rm "$sound"
    xdotool windowactivate "$window"
    eventually is_heard || fail "the music did not come back after $1"
}

forget_games '"reducedMotion": true' '"musicVolume": 100'
launch_game row --size 640x480
eventually is_heard || fail "it was silent from the start"
expect_music_to_pause windowminimize "$window"
expect_music_to_pause windowactivate "$other"
quit_game

forget_games '"reducedMotion": true' '"musicVolume": 100' '"musicInBackground": true'
launch_game row --size 640x480
xdotool windowminimize "$window" sleep 2
! is_closed || fail "the music stopped against the setting"
