# shellcheck shell=bash
# Where the window is, for the tests that have sourced checks.sh. It needs xwininfo.

# "X Y WIDTH HEIGHT" of the window's inside.
box() { xwininfo -id "${window:?}" | awk '/Absolute|Width|Height/ { printf "%s%s", gap, $NF; gap = " " }'; }

# shellcheck disable=SC2053 # A pattern.
has_box() { [[ $(box 2>/dev/null) == $1 ]]; }

# expect_box PATTERN
expect_box() { eventually has_box "$1" || fail "the window is at $(box), not $1"; }

# expect_pointer_reaches X Y: no window holds it back.
expect_pointer_reaches() {
    expect_equal "$(xdotool mousemove "$1" "$2" getmouselocation | cut -d ' ' -f 1,2)" "x:$1 y:$2"
}
