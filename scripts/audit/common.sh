# shellcheck shell=bash
# For the audit's checks, which run from the repository's root on x86_64 Linux.
# SAMEBITS names the command to check; without it, a debug build is made.

# shellcheck source=scripts/override/common.sh
source scripts/override/common.sh

SOURCES=scripts/audit
install_missing jq=jq
if [ -z "${SAMEBITS:-}" ]; then
    cargo build --quiet --release --bin samebits
    SAMEBITS=$(realpath "${CARGO_TARGET_DIR:-target}/release/samebits")
fi

# Puts clang's companions, such as llvm-lipo and ld64.lld, on the path.
use_llvm() {
    install_missing clang=clang lld-link=lld llvm-ar=llvm
    PATH=$PATH:$(dirname "$(realpath "$(command -v clang)")")
}

# Arguments: a label, the exit code and the words to expect, a jq filter that makes the words from
# the report, and audit's arguments. The order of the words does not count.
check() {
    local code=0 found wanted
    "$SAMEBITS" audit --format json "${@:5}" >"$scratch/report" || code=$?
    found=$(jq -r "$4" "$scratch/report" | sort | xargs)
    wanted=$(xargs -n1 <<<"$3" | sort | xargs)
    [ "$code $found" = "$2 $wanted" ] ||
        wrong "$1: expected exit $2 and"$'\n'"  $wanted"$'\n'"got exit $code and"$'\n'"  $found"
    printf '%-60s exit %s, %s findings\n' "$1" "$code" "$(jq '.findings | length' "$scratch/report")"
}

# Each finding as function/kind/symbol, and +ftz if it flushes. An FMA's operand order is the
# compiler's choice.
FINDINGS='.findings[] | "\(.function)/\(.kind)/\(.symbol | sub("132|213|231"; "") | sub(" "; "-"))"
    + if .cause == "flush-to-zero" then "+ftz" else "" end'

# Arguments: a label, the findings to expect, and audit's arguments.
finds() { check "$1" 1 "$2" "$FINDINGS" "${@:3}"; }

# Arguments: a label, and audit's arguments.
is_clean() { check "$1" 0 '' "$FINDINGS" "${@:2}"; }
