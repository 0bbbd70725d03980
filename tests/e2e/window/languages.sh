#!/usr/bin/env bash
# The window follows the environment, then the setting, then the flag, with no locale installed.
# The terminal program stays English.
# shellcheck source=tests/e2e/checks.sh
source "$(dirname "$0")/../checks.sh"
needs Xvfb xdotool
start_display
unset LANGUAGE LC_ALL LC_MESSAGES LANG

# look FLAGS...: sets $seen to the title's layout, which the lengths of its words decide.
look() {
    start_game --size 800x600 --mute "$@"
    seen=$(<"$scratch/controls")
    quit_game
}

look --language en && english=$seen
look --language ru && russian=$seen
look --language ja && japanese=$seen
[[ $english != "$russian" && $english != "$japanese" ]] || fail "the flag changed nothing"

LANG=ru_RU.UTF-8 look && expect_equal "$seen" "$russian"
LANG=ru_RU.UTF-8 LANGUAGE=xx:ja look && expect_equal "$seen" "$japanese"
LANG=ru_RU.UTF-8 LC_ALL=C look && expect_equal "$seen" "$english"

start_game --size 390x844 --mute
for control in settings language language.ja; do
    click_on "$control"
    await_stillness
done
quit_game
LANG=ru_RU.UTF-8 look && expect_equal "$seen" "$japanese"
look --language ru && expect_equal "$seen" "$russian"
grep -q '"language": "ja"' "$data/settings.json" || fail "the flag was stored"

LANGUAGE=ru "$build/gemline-cli" row --data-dir "$data" <<<hint | grep 'Hint: ' >/dev/null ||
    fail "the terminal is not in English"
grep -q '^Comment\[de\]=' "$build/org.gemline.Gemline.desktop" || fail "the desktop entry is not translated"
