name: Release files

# This builds and tries the files, and keeps them as the artifact `release`. It publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux, since a program needs the glibc that it was linked with.
        runner: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo xtask dist --out dist --only archive
      - id: written
        run: echo "archive=$(ls dist/samebits-*)" >>"$GITHUB_OUTPUT"
      - name: Run the archive's command
        uses: ./.github/actions/samebits
        with:
          archive: ${{ steps.written.outputs.archive }}
      - name: Link the archive's libraries
        run: |
          cmake -S examples/cpp -B example -DCMAKE_REQUIRE_FIND_PACKAGE_samebits=ON
          cmake --build example --config Release
          "$(find example -type f \( -name game -o -name game.exe \))"
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.runner }}
          path: dist

  packages:
    needs: archive
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: "10.0.x"
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          path: dist
          merge-multiple: true
      - name: Add the archives for MinGW and wasm, and the packages for npm, NuGet and Unity
        run: cargo xtask dist --out dist --target x86_64-pc-windows-gnu --target wasm32-wasip1
      - run: sums=$(sha256sum -- *) && echo "$sums" >SHA256SUMS
        working-directory: dist
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist
