# shellcheck shell=bash
# Runs the steps of a CI script, times them, and stops at the first failure.

# shellcheck source=scripts/setup/toolchain.sh
source scripts/setup/toolchain.sh

export SAMEBITS_TOOLCHAIN=conda CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0

logs=$(mktemp -d)
touch "$logs/times"
trap 'printf "\n== times\n"; cat "$logs/times"; printf "%5d s  in all\n" "$SECONDS"; times; rm -rf "$logs"' EXIT

# Says something now, and again beside the times.
remark() { printf '   note  %s\n' "$*" | tee -a "$logs/times"; }

# Prints a step's output in one piece, when it ends. No step starts once one has failed.
step() {
    local start=$SECONDS code=0 log verdict
    [ ! -e "$logs/failed" ] || exit 1
    log=$(mktemp -p "$logs")
    # In the background, since `set -e` does not hold in a function that is called under `||`.
    "$@" >"$log" 2>&1 &
    wait $! || code=$?
    verdict=$(printf '%5d s' $((SECONDS - start)))
    [ "$code" = 0 ] || { verdict=' FAILED' && touch "$logs/failed"; }
    {
        flock 9
        printf '\n== %s\n' "$*"
        cat "$log"
        printf '%s  %s\n' "$verdict" "$*" | tee -a "$logs/times"
    } 9>"$logs/lock"
    return "$code"
}

# Runs functions of steps side by side. One alone leaves a core idle while it links or runs tests.
lanes() {
    local lane lanes=() code=0
    for lane in "$@"; do
        "$lane" &
        lanes+=($!)
    done
    for lane in "${lanes[@]}"; do wait "$lane" || code=$?; done
    return "$code"
}
