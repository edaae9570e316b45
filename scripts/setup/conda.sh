# shellcheck shell=bash
# Rust for other targets without rustup: a private toolchain from conda-forge, into whose
# sysroot each target's std is built once. After that it behaves like any other toolchain.

CONDA_RUST_VERSION=1.96.0
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/samebits
CONDA_RUST=$CACHE/rust-$CONDA_RUST_VERSION
WASI_LIBC=/usr/lib/wasm32-wasi
WASI_GAPS=${BASH_SOURCE[0]%/*}/wasi-libc-gaps.rs

# A conda prefix cannot be moved into place, so a stamp says that it is whole.
CONDA_STAMP=$CONDA_RUST/.complete

# wasm's std is made anew when our stand-ins for its C library have changed.
conda_has_std() {
    local folder=$CONDA_RUST/lib/rustlib/$1/lib
    compgen -G "$folder/libstd-*.rlib" >/dev/null &&
        { [ "$1" != wasm32-wasip1 ] || cmp -s "$WASI_GAPS" "$folder/gaps.rs"; }
}

conda_is_ready() {
    local target
    [ -e "$CONDA_STAMP" ] || return 1
    for target in "$@"; do conda_has_std "$target" || return 1; done
}

# Makes the prefix $1 anew, with the packages that follow.
conda_create() {
    have micromamba || fail "micromamba is not on PATH, and the conda toolchain needs it"
    note "installing $2 from conda-forge into $1"
    rm -rf "$1"
    micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" >&2 ||
        fail "micromamba could not install $2"
    touch "$1/.complete"
}

conda_install_toolchain() {
    conda_create "$CONDA_RUST" "rust=$CONDA_RUST_VERSION" "rust-src=$CONDA_RUST_VERSION" \
        "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION"
}

# Prints the folder that holds `cargo` and `rustc` of exactly version $1, for the host alone.
conda_older_toolchain() {
    local prefix=$CACHE/rust-$1
    [ -e "$prefix/.complete" ] || conda_create "$prefix" "rust=$1"
    echo "$prefix/bin"
}

# Puts .NET's SDK on PATH, unless one is there.
provide_dotnet() {
    export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
    have dotnet && return
    [ -e "$CACHE/dotnet/.complete" ] || conda_create "$CACHE/dotnet" dotnet-sdk=10
    export DOTNET_ROOT=$CACHE/dotnet/lib/dotnet
    PATH=$PATH:$DOTNET_ROOT
}

# Adds the ready-made std of targets that have no linker here.
conda_fetch_std() {
    local target prefix
    for target in "$@"; do
        conda_has_std "$target" && continue
        prefix=$CONDA_RUST/fetched/$target
        conda_create "$prefix" "rust-std-$target=$CONDA_RUST_VERSION" --no-deps
        ln -sfT "$prefix/lib/rustlib/$target" "$CONDA_RUST/lib/rustlib/$target"
    done
}

# Appends our stand-ins to the libc in the std folder $1, unless it is new enough to have its own.
fill_wasi_libc_gaps() {
    local libc=$1/self-contained/libc.a tools
    tools=$("$CONDA_RUST/bin/rustc" --print target-libdir)/../bin
    [[ $("$tools/llvm-nm" --quiet --defined-only "$libc") != *' pthread_create'* ]] || return 0
    "$CONDA_RUST/bin/rustc" --target wasm32-wasip1 --edition 2024 --crate-type lib --emit=obj -O \
        -L "$1" -o "$1/gaps.o" "$WASI_GAPS"
    "$tools/llvm-ar" rs "$libc" "$1/gaps.o"
    rm "$1/gaps.o"
}

# Adds to the folder $2 the start-up objects that rustup ships beside the std of target $1.
add_startup_objects() {
    local object
    case $1 in
    wasm32-wasip1)
        mkdir "$2/self-contained"
        cp "$WASI_LIBC"/{crt1-command.o,crt1-reactor.o,libc.a} "$2/self-contained"
        cp "$WASI_GAPS" "$2/gaps.rs"
        fill_wasi_libc_gaps "$2"
        ;;
    *-windows-gnu)
        for object in rsbegin rsend; do
            RUSTC_BOOTSTRAP=1 "$CONDA_RUST/bin/rustc" --target "$1" --emit=obj -O --cap-lints allow \
                -o "$2/$object.o" "$CONDA_RUST/lib/rustlib/src/rust/library/rtstartup/$object.rs"
        done
        ;;
    esac
}

# One Cargo builds all the given targets, so that every core has work.
conda_build_std() {
    local target crate staged options=() work=$CONDA_RUST/std-build
    note "building std for $* (once)"
    rm -rf "$work"
    mkdir -p "$work"
    touch "$work/lib.rs"
    printf '%s\n' '[package]' 'name = "empty"' 'edition = "2021"' \
        '[lib]' 'path = "lib.rs"' '[workspace]' >"$work/Cargo.toml"
    for target in "$@"; do
        [ "$target" != wasm32-wasip1 ] || install_missing "$WASI_LIBC/libc.a=wasi-libc"
        options+=(--target "$target")
    done
    # std's float methods are inlined, and so optimised with their caller. Of the rest only
    # compiler_builtins is hot, and the crates for backtraces and macros hardly ever run.
    options+=(--config profile.release.opt-level=1)
    options+=(--config profile.release.package.compiler_builtins.opt-level=3)
    for crate in addr2line gimli miniz_oxide object proc_macro rustc-demangle; do
        options+=(--config "profile.release.package.$crate.opt-level=0")
    done

    # Of the caller's Cargo settings only those for fetching crates may reach a cached std.
    # The bitcode is for builds with LTO.
    (
        cd "$work" || exit
        unset "${!CARGO_PROFILE_@}" "${!CARGO_BUILD_@}" "${!CARGO_TARGET_@}" RUSTC RUSTC_WRAPPER
        conda_use_toolchain
        RUSTC_BOOTSTRAP=1 CARGO_ENCODED_RUSTFLAGS=-Cembed-bitcode=yes CARGO_INCREMENTAL=0 \
            cargo build --quiet --release --target-dir target "${options[@]}" \
            -Zbuild-std=std,panic_abort
    ) >&2 || fail "could not build std for $*"

    for target in "$@"; do
        staged=$work/staged-$target
        mkdir -p "$staged/lib"
        find "$work/target/$target/release/deps" -name '*.rlib' ! -name 'libempty-*' \
            -exec cp {} "$staged/lib" \;
        add_startup_objects "$target" "$staged/lib"
        rm -rf "$CONDA_RUST/lib/rustlib/$target"
        mv -T "$staged" "$CONDA_RUST/lib/rustlib/$target"
    done
    rm -rf "$work"
}

conda_install_targets() {
    local target missing=''
    conda_is_ready "$@" && return
    mkdir -p "$CACHE"
    (
        flock --nonblock 9 || { note "waiting for another install into $CACHE" && flock 9; }
        [ -e "$CONDA_STAMP" ] || conda_install_toolchain
        for target in "$@"; do
            conda_has_std "$target" || [[ "$missing " == *" $target "* ]] || missing+=" $target"
        done
        # shellcheck disable=SC2086 # triples have no spaces
        [ -z "$missing" ] || conda_build_std $missing
    ) 9>"$CACHE/install.lock"
}

# Makes `cargo` and `rustc` mean this toolchain. It links for the host with the system's
# gcc, since its own default is conda's, which targets another C library.
conda_use_toolchain() {
    local host
    export PATH=$CONDA_RUST/bin:$PATH CARGO=$CONDA_RUST/bin/cargo RUSTC=$CONDA_RUST/bin/rustc
    host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
    export "CARGO_TARGET_${host}_LINKER=gcc"
}
