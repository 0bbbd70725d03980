# shellcheck shell=bash
# Drives the real window on a private X server, for the tests, the benchmarks and the pictures.
# Set $build to the folder of the programs before sourcing this.

scratch=$(mktemp -d)
data=$scratch/data
started=()
export LANGUAGE=en

clean_up() {
    local process
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    for process in ${started[@]+"${started[@]}"}; do
        eventually has_ended "$process" || kill -KILL "$process"
    done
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

has_ended() { ! kill -0 "$1" 2>/dev/null; }

# Waits for the game to end, and returns its status.
await_exit() {
    eventually has_ended "$game" || {
        echo "The game did not end." >&2
        exit 1
    }
    unset 'started[-1]'
    wait "$game"
}

# xdotool's --sync would wait for ever.
xdotool() { timeout 60 xdotool "$@"; }

# Its arguments go to Xvfb.
start_display() {
    rm -f "$scratch/display"
    Xvfb -displayfd 3 -screen 0 1600x1200x24 -nolisten tcp -noreset "$@" 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    eventually test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

start_window_manager() {
    openbox --sm-disable --startup "touch $scratch/managed" >/dev/null 2>&1 &
    started+=($!)
    eventually test -e "$scratch/managed"
}

# Starts gemline with these arguments, and returns once it has drawn itself.
launch_game() {
    rm -f "$scratch/frames" "$scratch/controls"
    GEMLINE_FRAME_LOG=$scratch/frames GEMLINE_CONTROL_LOG=$scratch/controls \
        "${build:?}/gemline" --data-dir "$data" "$@" 2>"$scratch/errors" &
    game=$!
    started+=("$game")
    eventually test -s "$scratch/frames"
    window=$(xdotool search --onlyvisible --name '^Gemline')
}

# The same, and does a window manager's work: the window is at the top left, and has the keyboard.
start_game() {
    launch_game "$@"
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
    await_stillness
}

# Empties the data folder, as of a player who has seen the first game's tips. Each argument is one
# more setting, such as '"lowEffects": true'.
forget_games() {
    rm -rf "$data"
    mkdir -p "$data"
    local IFS=,
    echo "{\"format\": \"gemline-settings\", \"version\": 1, ${*:+$*,}" \
        '"lessonsSeen": ["swap", "special", "assisted"]}' >"$data/settings.json"
}

quit_game() {
    keys ctrl+q
    await_exit
}

# Apart from the scenery's drift, the game draws only while something moves.
await_stillness() {
    local before=-1 frames deadline=$((SECONDS + 60))
    while frames=$(grep -c action "$scratch/frames") && ((frames != before)); do
        ((SECONDS < deadline)) || {
            echo "The game never came to rest." >&2
            exit 1
        }
        before=$frames
        sleep 0.3
    done
}

keys() { xdotool key --delay 30 "$@"; }

click() { xdotool mousemove "$1" "$2" click 1; }

has_control() { awk -v id="$1" '$1 == id { found = 1 } END { exit !found }' "$scratch/controls"; }

# point_in ID X Y: "x y" of a control, once it shows. X and Y are expressions in its width w and
# height h, from its top left.
point_in() {
    eventually has_control "$1" || {
        echo "No control $1 among: $(cut -d ' ' -f 1 "$scratch/controls" | xargs)" >&2
        return 1
    }
    awk -v id="$1" '$1 == id { w = $4; h = $5; printf "%d %d\n", $2 + '"$2, \$3 + $3"' }' "$scratch/controls"
}

# click_on ID
click_on() {
    local place
    place=$(point_in "$1" w/2 h/2)
    click "${place% *}" "${place#* }"
}

board_rows=8 board_columns=8

# cell_at ROW COLUMN: "x y" of its middle. Both count from 0.
cell_at() { point_in board "w * ($2 + 0.5) / $board_columns" "h * ($1 + 0.5) / $board_rows"; }

# gap_at SEAT GAP: "x y", in a tray that takes the whole length of its room. See Tray.hpp.
gap_at() {
    local along="($2 + 0.88) / 17.3"
    point_in "tray.$1" "(w > h ? w * $along : w * ($1 == 1 ? 0.75 : 0.25))" "(w > h ? h * 0.45 : h * $along)"
}

# swap_by_clicks ROW COLUMN ROW COLUMN
swap_by_clicks() {
    # shellcheck disable=SC2046 # Two words.
    xdotool mousemove $(cell_at "$1" "$2") mousedown 1 mouseup 1 mousemove $(cell_at "$3" "$4") mousedown 1 mouseup 1
}

# Writes $scratch/start.json, a new game with these flags, and plays it on: the moves go to
# $scratch/moves and the game that they lead to to $scratch/end.json.
# plan_game MOVES random|best FLAGS...
plan_game() {
    rm -f "$scratch/start.json"
    echo "save $scratch/start.json" | "$build/gemline-cli" "${@:3}" --data-dir "$scratch/plan" >/dev/null
    "$build/gemline-play-on" "$scratch/start.json" "$1" "$2" "$scratch/end.json" >"$scratch/moves"
}

# Tells cell_at the size of the planned level's board.
use_planned_board() {
    read -r board_rows board_columns < <("$build/gemline-cli" show "$scratch/start.json" |
        awk '!/:/ { ++rows; columns = NF } END { print rows, columns }')
}

# Its arguments are a command to run after each swap.
play_planned_swaps() {
    local row col to_row to_col
    while read -r row col to_row to_col; do
        swap_by_clicks "$row" "$col" "$to_row" "$to_col"
        "$@"
    done <"$scratch/moves"
}
