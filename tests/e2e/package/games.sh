#!/usr/bin/env bash
# The installed programs run, and what is installed beside them passes its validator.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs mandoc appstreamcli desktop-file-validate

cmake --install "$build" --prefix "$scratch" --component Games
cd "$scratch"
mandoc -T lint -W warning share/man/man6/*.6
bin/gemline-cli --version
[[ -x $build/gemline ]] || exit 0

desktop-file-validate share/applications/*.desktop
appstreamcli validate --no-net share/metainfo/*.xml
test -s share/icons/hicolor/48x48/apps/gemline.png
for licence in copyright OFL.txt Berenika-OFL.txt SOUNDFONT-LICENSE.txt; do
    test -s "share/doc/gemline/$licence" || fail "$licence is not installed"
done
for flag in $(bin/gemline --help | grep -oE -- '--[a-z-]+'); do
    grep -q "Fl ${flag#-}" share/man/man6/gemline.6 || fail "the manual page lacks $flag"
done
