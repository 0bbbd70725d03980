# shellcheck shell=bash
# What every end-to-end test starts with. Its one argument is the folder of the programs.
set -euo pipefail

build=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/window.sh
source "$root/scripts/lib/window.sh"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Without one of these tools the test is skipped.
needs() {
    for tool in "$@"; do
        type -P "$tool" >/dev/null || {
            echo "Skipped: $tool is not installed"
            exit 77
        }
    done
}

expect_equal() { [[ $1 == "$2" ]] || fail "expected \"$2\" but got \"$1\""; }

# expect_status STATUS COMMAND...
expect_status() {
    local status=0
    "${@:2}" || status=$?
    expect_equal "$status" "$1"
}

# expect_licences FOLDER NAMES...: it holds these, and those that every package needs.
expect_licences() {
    local name
    for name in Berenika-OFL CLI11 OFL SOUNDFONT-LICENSE fmt nlohmann-json "${@:2}"; do
        (($(wc -c <"$1/$name.txt") > 500)) || fail "the licence $name is missing"
    done
}

# Has OpenAL Soft write what it plays into this file.
record_sound() {
    printf '[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = %s\n' "$1" >"$scratch/alsoft.ini"
    export ALSOFT_CONF=$scratch/alsoft.ini
}

expect_sound() {
    local header=128
    od -An -v -j "$header" -t d2 -w2 "$1" | awk '$1 > 500 { heard = 1 } END { exit !heard }' || fail "it was silent"
}

# expect_quit WHEN: the game ends by itself, and well.
expect_quit() {
    eventually has_ended "$game" || fail "it did not quit: $1"
    await_exit
}

saved() { "$build/gemline-cli" show "$data/$1.json" 2>&1; }

saved_has() { grep -qx -- "$2" <<<"$(saved "$1")"; }

# expect_saved row|grid LINE: waits until the game's save shows this line.
expect_saved() { eventually saved_has "$@" || fail "no line \"$2\" in: $(saved "$1")"; }

expect_planned_end() {
    expect_saved "$1" "moves: $(($(wc -l <"$scratch/moves")))"
    expect_equal "$(saved "$1")" "$("$build/gemline-cli" show "$scratch/end.json")"
}
