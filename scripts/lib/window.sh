# shellcheck shell=bash
# Drives the real window on a private X server, for the tests, the benchmarks and the pictures.
# Set $build to the folder of the programs before sourcing this.

scratch=$(mktemp -d)
data=$scratch/data
started=()

clean_up() {
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

# Retries a command for up to 20 seconds.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.05
    done
}

start_display() {
    Xvfb -displayfd 3 -screen 0 "${1:-1600x1200}x24" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    eventually test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

# Starts gemline with these arguments, and returns once it has drawn itself and has the keyboard.
start_game() {
    rm -f "$scratch/frames"
    GEMLINE_FRAME_LOG=$scratch/frames "${build:?}/gemline" --data-dir "$data" "$@" 2>"$scratch/errors" &
    game=$!
    started+=("$game")
    eventually test -s "$scratch/frames"
    window=$(xdotool search --onlyvisible --name '^Gemline')
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
    await_stillness
}

quit_game() {
    keys ctrl+q
    wait "$game"
    unset 'started[-1]'
}

# The game draws only while something moves.
await_stillness() {
    local before=-1 frames
    while frames=$(wc -l <"$scratch/frames") && ((frames != before)); do
        before=$frames
        sleep 0.3
    done
}

keys() { xdotool key --delay 30 "$@"; }

click() { xdotool mousemove "$1" "$2" click 1; }

# "x y" of the middle of a cell, given its row and column from 0, for a board of 8x8 in a window
# of 800x600, or in another that $board_left, $board_top and $cell describe.
cell_at() {
    local side=${cell:-68}
    echo $((${board_left:-234} + $2 * side + side / 2)) $((${board_top:-28} + $1 * side + side / 2))
}

# swap_by_clicks ROW COLUMN ROW COLUMN
swap_by_clicks() {
    # shellcheck disable=SC2046 # Two words each.
    xdotool mousemove $(cell_at "$1" "$2") mousedown 1 mouseup 1 mousemove $(cell_at "$3" "$4") mousedown 1 mouseup 1
}
