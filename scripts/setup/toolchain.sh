# shellcheck shell=bash
# Chooses where Rust's targets come from, and installs them with their linkers and runners.

# shellcheck source-path=SCRIPTDIR
source "${BASH_SOURCE[0]%/*}/common.sh"
source "${BASH_SOURCE[0]%/*}/targets.sh"
source "${BASH_SOURCE[0]%/*}/conda.sh"

# Prints `rustup`, `conda`, or `installed` where neither may download anything.
# RUSTUP_AUTO_INSTALL=0 is read as "no downloads through rustup", so it is never tried.
toolchain_source() {
    case ${SAMEBITS_TOOLCHAIN:-} in
    rustup | conda) echo "$SAMEBITS_TOOLCHAIN" ;;
    '')
        if [ -e "$CONDA_STAMP" ]; then
            echo conda
        elif have rustup && [ "${RUSTUP_AUTO_INSTALL:-}" != 0 ]; then
            echo rustup
        elif have micromamba; then
            echo conda
        else
            echo installed
        fi
        ;;
    *)
        note "error: SAMEBITS_TOOLCHAIN is '$SAMEBITS_TOOLCHAIN'; expected 'rustup' or 'conda'"
        exit 2
        ;;
    esac
}

rustup_install_targets() {
    local target
    for target in "$@"; do
        [ -d "$(rustc --print target-libdir --target "$target")" ] && continue
        [ "$TOOLCHAIN_SOURCE" = rustup ] || fail "Rust's std for $target is missing, and rustup is \
absent or has RUSTUP_AUTO_INSTALL=0. Install the target, or set SAMEBITS_TOOLCHAIN to 'rustup' or 'conda'."
        rustup target add "$target" >&2 || fail "rustup could not add $target"
    done
}

# Installs all that the given targets lack. For one that is not in the table, that is only its std.
install_targets() {
    local host target needs='cc=gcc' more foreign='' others=''
    have cargo || fail "cargo is not on PATH; install Rust first"
    TOOLCHAIN_SOURCE=$(toolchain_source) || exit
    host=$(rustc --print host-tuple)
    for target in "$@"; do
        if [ "$target" != "$host" ] && more=$(target_needs "$target"); then
            needs+=" $more" foreign+=" $target"
        elif [ "$target" != "$host" ] && [ "$TOOLCHAIN_SOURCE" = rustup ]; then
            others+=" $target"
        fi
    done
    # shellcheck disable=SC2086 # lists of words from the table
    {
        install_missing $needs
        case $TOOLCHAIN_SOURCE in
        conda) conda_install_targets $foreign ;;
        *) rustup_install_targets $foreign $others ;;
        esac
    }
}

# Makes `cargo` and `rustc` mean the toolchain that install_targets filled.
use_toolchain() {
    [ "$TOOLCHAIN_SOURCE" != conda ] || conda_use_toolchain
}
