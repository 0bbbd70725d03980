#!/usr/bin/env bash
# The zip, which is the argument, is unpacked and played under Wine.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
# shellcheck source=tests/e2e/geometry.sh
source "$root/tests/e2e/geometry.sh"
trap 'wineserver --kill || true; clean_up' EXIT

mkdir "$scratch/Łódź games"
cd "$scratch/Łódź games"
cmake -E tar xf "$1"
cd gemline-*
expect_equal "$(echo *)" 'OpenAL32.dll README.txt gemline-cli.exe gemline.exe licences'
expect_licences licences FLAC FreeType GCC-runtime MinGW-w64 Ogg OpenAL-Soft SFML Vorbis
x86_64-w64-mingw32-objdump -p gemline.exe >"$scratch/headers"
grep -q 'Windows GUI' "$scratch/headers" || fail "a console would open beside the game"
x86_64-w64-mingw32-windres -O rc gemline.exe >"$scratch/resources"
for resource in ICON ProductVersion dpiAware; do
    grep -aq "$resource" "$scratch/resources" || fail "gemline.exe has no $resource"
done

start_display
start_window_manager
cli() { wine gemline-cli.exe "$@" | tr -d '\r'; }
saved() { cli show "$data/$1.json" 2>&1; }

# Names outside ASCII, and the home folder.
data=$scratch/Данные
printf 'name Zoë\nown 0\nsave Łódź.json\n' | cli row --data-dir "$data" >/dev/null
expect_saved row 'player 1: Zoë'
expect_equal "$(cli show Łódź.json)" "$(saved row)"
home=$WINEPREFIX/drive_c/users/$(id -un)
rm -rf "$home/games" "$home/AppData/Roaming/Gemline"
# shellcheck disable=SC2088 # It is for the program to expand.
echo 'own 0' | cli row --data-dir='~\games' >/dev/null
[[ -f $home/games/row.json ]] || fail "the home folder was not found"

# An error reaches a pipe if there is one, and a message box if not.
expect_status 1 wine gemline.exe --load absent.json 2>"$scratch/errors"
grep -q 'No such file' "$scratch/errors" || fail "it printed: $(<"$scratch/errors")"
find_window() { window=$(xdotool search --onlyvisible --name '^Gemline'); }
has_no_window() { ! find_window; }
double_click() {
    wine start /unix "$PWD/gemline.exe" "$@" </dev/null >/dev/null 2>&1
    eventually find_window || fail "no window opened"
    xdotool windowactivate --sync "$window"
}
double_click --load absent.json
keys Return
eventually has_no_window || fail "the message box stayed"

# A game with sound, in the user's own data folder.
data=$home/AppData/Roaming/Gemline
record_sound "$scratch/sound.wav"
GEMLINE_FRAME_LOG=$scratch/frames double_click row
eventually test -s "$scratch/frames"
keys Return Return
expect_saved row 'moves: 2'
is_heard() { (expect_sound "$scratch/sound.wav") 2>/dev/null; }
eventually is_heard || fail "it was silent"

# Full screen, and back to where it was.
await_stillness
windowed=$(box)
keys F11
expect_box '0 0 1600 1200'
await_stillness
keys F11
expect_box "$windowed"

# Minimised, it closes the sound device. Restored, it is drawn again and its music comes back.
is_painted() { (($(xwd -silent -id "$window" | identify -format %k xwd:-) > 1000)); }
recorded() { wc -c <"$scratch/sound.wav"; }
is_not_recording() { [[ $(recorded) == "$(sleep 0.5 && recorded)" ]]; }
await_stillness
xdotool windowminimize --sync "$window"
eventually is_not_recording || fail "the music played on"
rm "$scratch/sound.wav"
xdotool windowactivate --sync "$window"
eventually is_painted || fail "the window is blank"
eventually is_heard || fail "the music did not come back"
keys ctrl+q
eventually has_no_window || fail "it did not quit"
timeout 60 wineserver --wait

# When the session ends, a Timed game keeps the time that it has used since its last move.
rm "$scratch/frames"
GEMLINE_FRAME_LOG=$scratch/frames double_click --mode timed --seed 1 --size 800x600 --mute
eventually test -s "$scratch/frames"
await_stillness
keys Up{,,,,,,} Left{,,,,,,} space Down # The top left gem.
expect_saved grid 'moves: 1'
sleep 1.6
timeout 60 wineboot --end-session || fail "it held up the end of the session"
eventually has_no_window || fail "it outlived the session"
played=$(grep -oP 'millisecondsPlayed": \K\d+' "$data/grid.json")
((played >= 1500)) || fail "only $played ms were charged"
