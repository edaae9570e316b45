name: Same bits

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash
    working-directory: FOLDER

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

jobs:
  # Real machines, each against the vectors in the repository.
  native:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive
      - uses: dtolnay/rust-toolchain@stable
      - name: Install the Rust that a rust-toolchain.toml names, if there is one
        run: rustup show active-toolchain || rustup toolchain install
      - run: cargo run --release --bin determinism --features samebits-cli/tools -- verify --format github

  # The cells of samebits.toml, emulated. A cell that fails is compared with one that passes.
  matrix:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive
      - uses: dtolnay/rust-toolchain@stable
      - name: Install the Rust that a rust-toolchain.toml names, if there is one
        run: rustup show active-toolchain || rustup toolchain install
      - run: rustup target add aarch64-unknown-linux-gnu wasm32-wasip1 x86_64-pc-windows-gnu
      - name: Install linkers and emulators
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends gcc-aarch64-linux-gnu \
            libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64 wine wine64
      - run: >
          cargo run --release --bin determinism --features samebits-cli/tools --
          matrix PROFILE--format github --report "$CARGO_TARGET_DIR/matrix/report.html"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: samebits
          path: |
            target/matrix/report.html
            target/matrix/traces
