# shellcheck shell=bash
# For scripts that drive the real window. It gives them a scratch folder with the program's data in
# it, and ends whatever they have started when they exit. They set `program` first.
scratch=$(mktemp -d)
started=()
clean_up() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
set -E
trap 'echo "$0: line $LINENO failed with status $?: $BASH_COMMAND" >&2; tail -n 50 "$scratch/log" >&2' ERR
# With no session bus there is no portal, so the dialogs are zenity's.
export SUDOKU_LENS_DATA="$scratch/data" DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1
unset DISPLAY WAYLAND_DISPLAY

start() {
    "$@" >>"$scratch/log" 2>&1 &
    started+=($!)
}
launch() {
    start "${program:?}" "$@"
    # shellcheck disable=SC2034
    window=$!
}
wait_for() {
    local what=$1
    shift
    for _ in $(seq 300); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.2
    done
    echo "$0: gave up waiting for $what" >&2
    tail -n 50 "$scratch/log" >&2
    exit 1
}
titled() { xdotool search --onlyvisible --name "$1"; }
focus() { xdotool windowactivate --sync "$(titled "$1" | head -n 1)" && sleep 0.5; }

# Starts X11 with a screen of the size $1.
start_x11() {
    start Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp 3>"$scratch/display"
    wait_for "the display" test -s "$scratch/display"
    DISPLAY=":$(cat "$scratch/display")"
    export DISPLAY
    start openbox
    wait_for "the window manager" xdotool get_num_desktops
}
