#!/usr/bin/env bash
# The .deb, which is the argument, names this system and asks for the libraries that it links to.
# It holds the games alone, and they play with sound. It is unpacked, not installed.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
# shellcheck source=scripts/lib/setup.sh
source "$root/scripts/lib/setup.sh"
install_with_apt libgl1-mesa-dri xvfb xdotool

deb=$1
field() { dpkg-deb --field "$deb" "$1"; }
system=$(source /etc/os-release && echo "$ID-${VERSION_ID:-$VERSION_CODENAME}")
expect_equal "${deb##*/}" "gemline-$(field Version)-$system-$(dpkg --print-architecture).deb"
for library in libsfml-audio libsfml-graphics libfmt libx11 libxrandr; do
    [[ $(field Depends) == *"$library"* ]] || fail "it does not ask for $library: $(field Depends)"
done
dpkg-checkbuilddeps -d "$(field Depends)" /dev/null || fail "it asks for what this system lacks"
expect_equal "$(dpkg-deb --contents "$deb" | awk '$2 != "root/root" || $1 ~ /^.{8}w/')" ''

dpkg-deb --extract "$deb" "$scratch/root"
cd "$scratch/root/usr"
expect_equal "$(echo * bin/*)" 'bin share bin/gemline bin/gemline-cli'
expect_licences share/doc/gemline
for file in doc/gemline/copyright applications/org.gemline.Gemline.desktop man/man6/gemline.6 \
    icons/hicolor/48x48/apps/gemline.png; do
    [[ -s share/$file ]] || fail "it lacks $file"
done
build=$PWD/bin
[[ $("$build/gemline-cli" --version) == *"$(field Version)"* ]] || fail "the programs are of another version"

start_display
record_sound "$scratch/sound.wav"
start_game row
keys Return Return
expect_saved row 'moves: 2'
await_stillness
quit_game
expect_sound "$scratch/sound.wav"
