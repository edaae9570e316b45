name: Determinism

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
  native:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: ./.github/actions/samebits
        with:
          label: ${{ matrix.runner }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report-${{ matrix.runner }}
          path: samebits-report.json

  wasm:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: ./.github/actions/samebits
        with:
          targets: wasm32-wasip1
          rustflags: |
            none
            -Ctarget-feature=+simd128
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report-wasm
          path: samebits-report.json

  cross:
    strategy:
      fail-fast: false
      matrix:
        target:
          - i686-unknown-linux-gnu
          - i586-unknown-linux-gnu
          - armv7-unknown-linux-gnueabihf
          - riscv64gc-unknown-linux-gnu
          - s390x-unknown-linux-gnu
          - x86_64-pc-windows-gnu
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: ./.github/actions/samebits
        with:
          targets: ${{ matrix.target }}
          driver: cross
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report-${{ matrix.target }}
          path: samebits-report.json

  # The one check to require of a pull request. It never ends as "skipped", which GitHub would
  # take for a pass, and a job that left no report fails it.
  verdict:
    needs: [native, wasm, cross]
    if: ${{ always() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/download-artifact@v4
        with:
          pattern: report-*
          path: reports
      - name: Merge 6 native, 2 wasm and 6 cross cells
        run: >
          cargo run --release --locked -- merge reports --min-cells 14 --format github
          --report verdict/report.html --report verdict/report.json --report verdict/junit.xml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: verdict
          path: verdict
