# shellcheck shell=bash
# For the override's checks, which run from the repository's root on x86_64 Linux.

# shellcheck source=scripts/setup/toolchain.sh
source scripts/setup/toolchain.sh

SOURCES=scripts/override
BUILDS=$(realpath -m "${CARGO_TARGET_DIR:-target}/override")
mkdir -p "$BUILDS"
scratch=$(mktemp -d "$BUILDS/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

wrong() {
    note "FAILED: $*"
    exit 1
}

# Arguments: a label, the output to expect, and a command.
expect() {
    local output
    output=$("${@:3}" | tr -d '\r') || wrong "$1: the program failed"
    [ "$output" = "$2" ] || wrong "$1: expected '$2', got '$output'"
    printf '%-48s%s\n' "$1" "$output"
}

# Builds the override, methods.rs and calls.c for link_rust. Arguments: the target, its C compiler,
# the opt-level, and C flags. Bitcode is kept, so that one build serves with and without LTO.
build_parts() {
    local crates=$BUILDS/O$3
    RUSTFLAGS=-Cembed-bitcode=yes CARGO_PROFILE_RELEASE_OPT_LEVEL=$3 cargo build --quiet --release \
        --package samebits-override --target "$1" --target-dir "$crates" \
        --message-format json-render-diagnostics >"$scratch/built"
    crates+=/$1/release
    rust=(rustc --edition 2024 -Dwarnings --target "$1" -Clinker="$2" -Copt-level="$3" -L "$scratch"
        -L "$crates/deps" --extern "samebits_override=$crates/libsamebits_override.rlib")
    "${rust[@]}" --crate-type lib --out-dir "$scratch" "$SOURCES/methods.rs"
    rust+=(--extern methods --extern "samebits=$(grep -o '[^"]*/libsamebits-[0-9a-f]*\.rlib' "$scratch/built")")
    "$2" -O"$3" -fPIC "${@:4}" -c "$SOURCES/calls.c" -o "$scratch/calls.o"
    rm -f "$scratch/libcalls.a"
    "$2-ar" rcs "$scratch/libcalls.a" "$scratch/calls.o"
}

# Arguments: the source's name, the output's name, and flags for rustc.
link_rust() { "${rust[@]}" "$SOURCES/$1" -o "$scratch/$2" "${@:3}"; }
