#!/usr/bin/env bash
# The tarball, which is the argument, asks the system for nothing that a desktop might lack, and
# plays with sound wherever it is unpacked.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
# shellcheck source=scripts/lib/setup.sh
source "$root/scripts/lib/setup.sh"

# What any desktop has, and the tools of this test.
install_with_apt libgl1 libgl1-mesa-dri libx11-6 libxrandr2 libudev1 binutils xvfb xdotool

mkdir "$scratch/Łódź games"
tar -xf "$1" -C "$scratch/Łódź games" --strip-components=1
build="$scratch/Łódź games"
expect_licences "$build/licences" FLAC FreeType GCC-runtime Ogg OpenAL-Soft SFML Vorbis

usual='^(ld-linux-x86-64|lib(c|m|GL|X11|Xrandr|udev|openal))\.so'
unusual=$(objdump -p "$build"/gemline{,-cli} "$build"/lib/* | awk -v usual="$usual" '$1 == "NEEDED" && $2 !~ usual')
expect_equal "$unusual" ''
ldd "$build/gemline" | grep -F "$build/lib/libopenal.so.1" >/dev/null || fail "it takes the system's OpenAL"

start_display
record_sound "$scratch/sound.wav"
start_game row
keys Return Return
expect_saved row 'moves: 2'
quit_game
expect_sound "$scratch/sound.wav"
