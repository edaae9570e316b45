# shellcheck shell=bash
# One toolchain and one folder for both examples, so that they share their build tools.

# shellcheck source=scripts/setup/toolchain.sh
source scripts/setup/toolchain.sh
# shellcheck disable=SC2119 # the host alone
install_targets
use_toolchain

# Unoptimised, since that builds several times sooner.
build_quickly() {
    CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0 \
        cargo build --quiet --target-dir target/game "$@"
}
