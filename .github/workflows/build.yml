name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Every check on Linux, Python ${{ matrix.python }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # .ci/run installs the last release from the history.
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Run .ci/run as root, which network namespaces need
        run: sudo env "PATH=$PATH" bash .ci/run

  test:
    name: Tests on ${{ matrix.os }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test

  bundle:
    name: Bundle on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle runs only where glibc is at least as new as where it was built.
          - os: ubuntu-22.04
            program: dist/Swedish Curtains/curtains
            screen: .ci/virtual-screen
          - os: windows-2025
            program: dist/Swedish Curtains/Swedish Curtains.exe
          - os: macos-15
            program: dist/Swedish Curtains.app/Contents/MacOS/curtains
          - os: macos-15-intel
            program: dist/Swedish Curtains.app/Contents/MacOS/curtains
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo bash .ci/system-packages
      - run: python -m pip install --editable ".[package]"
      - run: python packaging/make_bundle.py
      - name: Check the Local Network keys
        if: runner.os == 'macOS'
        run: |
          plist="dist/Swedish Curtains.app/Contents/Info.plist"
          plutil -extract NSLocalNetworkUsageDescription raw "$plist"
          test "$(plutil -extract NSBonjourServices.0 raw "$plist")" = _curtains._tcp
      - name: Open the window and play every game
        run: ${{ matrix.screen }} python packaging/check.py program "${{ matrix.program }}"
      - uses: actions/upload-artifact@v5
        with:
          name: bundle-${{ matrix.os }}
          path: dist/swedish-curtains-*
          if-no-files-found: error

  pack:
    name: Party pack on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            launcher: Play on Linux.sh
            screen: .ci/virtual-screen
          - os: windows-2025
            launcher: Play on Windows.bat
          - os: macos-15
            launcher: Play on macOS.command
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo bash .ci/system-packages
      - run: python -m pip install --editable ".[package]"
      - run: python packaging/make_pack.py
      - name: Install from the pack, open the window and play every game
        run: ${{ matrix.screen }} python packaging/check.py program dist/*-party-pack/"${{ matrix.launcher }}"
      - if: runner.os == 'Linux'
        run: tar --create --file party-pack.tar --directory dist .
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v5
        with:
          name: party-pack
          path: party-pack.tar
          if-no-files-found: error
