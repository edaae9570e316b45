# shellcheck shell=bash
# What the checks of `samebits flags` share. They start in the repository's root.

# shellcheck source=scripts/setup/toolchain.sh
source scripts/setup/toolchain.sh

[ "$(uname -sm)" = "Linux x86_64" ] || fail "these checks need x86_64 Linux"
grep -qw avx2 /proc/cpuinfo || fail "these checks need a CPU with AVX2 and FMA"
install_missing gcc=gcc g++=g++ clang=clang jq=jq

if [ -z "${SAMEBITS:-}" ]; then
    cargo build --quiet --release --bin samebits
    SAMEBITS=${CARGO_TARGET_DIR:-target}/release/samebits
fi
SAMEBITS=$(realpath "$SAMEBITS")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
