name: Tests and linters

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked

  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # A newer clippy has new lints, which should not fail an unrelated change.
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - name: Install what xtask's oracles and peers are built with
        run: sudo apt-get update && sudo apt-get install -y libmpfr-dev cmake clang libclang-dev libsleef-dev
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --all-features --locked -- -D warnings
      - run: cargo doc --workspace --all-features --no-deps
        env:
          RUSTDOCFLAGS: -Dwarnings
      - run: grep -rlE '^#(!.*bash| shellcheck shell=)' .ci scripts bindings/dotnet | xargs shellcheck --external-sources
      - uses: docker://rhysd/actionlint:1.7.7
