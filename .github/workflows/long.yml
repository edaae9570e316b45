name: Long and exhaustive tiers

on:
  schedule:
    - cron: "17 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  part:
    strategy:
      fail-fast: false
      matrix:
        tier: [long, exhaustive]
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025, windows-11-arm]
        part: [1, 2, 3, 4]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: ./.github/actions/samebits
        with:
          tier: ${{ matrix.tier }}
          partition: ${{ matrix.part }}/4
          label: ${{ matrix.runner }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: ${{ matrix.tier }}-${{ matrix.runner }}-${{ matrix.part }}
          path: samebits-report.json

  verdict:
    needs: part
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        tier: [long, exhaustive]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/download-artifact@v4
        with:
          pattern: ${{ matrix.tier }}-*
          path: reports
      - name: Merge every part from 6 runners
        run: >
          cargo run --release --locked -- merge reports --min-cells 6 --format github
          --report verdict/report.html --report verdict/report.json
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: verdict-${{ matrix.tier }}
          path: verdict
