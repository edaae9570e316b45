name: Same bits

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  SAMEBITS_BUILD_DIR: ${{ github.workspace }}/samebits-build

jobs:
  # Real machines, each with its own compiler, against the vectors in the repository.
  native:
    name: ${{ matrix.compiler }} on ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, compiler: GCC }
          - { runner: ubuntu-24.04-arm, compiler: GCC }
          - { runner: macos-15, compiler: Apple Clang }
          - { runner: windows-2025, compiler: MSVC }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive
      # GitHub's runners come with Cargo, which nothing but this step uses.
      - name: Install samebits
        run: INSTALL
      - run: samebits verify --format github --label "${{ matrix.compiler }}"
        working-directory: FOLDER

  # The cells of samebits.toml, emulated. A cell that fails is compared with one that passes.
  matrix:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: recursive
      - name: Install samebits
        run: INSTALL
      - name: Install compilers and emulators
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends clang lld llvm libc++-dev libc++abi-dev \
            g++-aarch64-linux-gnu qemu-user g++-mingw-w64-x86-64 wine wine64 \
            wasi-libc libclang-rt-dev-wasm32 libc++-dev-wasm32
      - run: samebits matrix PROFILE--format github --report "$SAMEBITS_BUILD_DIR/report.html"
        working-directory: FOLDER
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: samebits
          path: |
            samebits-build/report.html
            samebits-build/*/traces
