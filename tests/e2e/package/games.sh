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
# The project has no homepage, which AppStream 1.0 wants. Any other complaint is a fault.
appstreamcli validate --no-net --no-color share/metainfo/*.xml >report || grep -q url-homepage-missing report
if grep -E '^[EW]:' report | grep -v url-homepage-missing; then fail "AppStream finds fault"; fi
test -s share/icons/hicolor/48x48/apps/gemline.png
test -s share/doc/gemline/copyright
expect_licences share/doc/gemline
for flag in $(bin/gemline --help | grep -oE -- '--[a-z-]+'); do
    grep -q "Fl ${flag#-}" share/man/man6/gemline.6 || fail "the manual page lacks $flag"
done
