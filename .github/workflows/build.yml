name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # A build needs libraries as new as its builder's, so this is the oldest system that
    # docs/install.md names: Debian 12, here with git and a Python that was built on it.
    container:
      image: python:3.11-bookworm
      options: --init # or a process whose parent has ended would never be cleared away
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # As root, the launcher installs the system packages and the test of printing can run CUPS.
      - name: Build
        run: |
          git config --system --add safe.directory '*'
          python packaging/launch.py build
      - uses: actions/upload-artifact@v4
        with:
          name: qt-notice
          path: dist/cardtable/_internal/cardtable/_resources/licences/Qt and PySide6.txt
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: cardtable-linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error
      - name: Check
        run: python packaging/launch.py check
      - name: Test
        run: python packaging/launch.py test

  others:
    # Qt's wheels carry no licence texts, so these builds take them from the Linux one.
    needs: linux
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: qt-notice
          path: build/qt-notice
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Build
        run: python packaging/launch.py build
        env:
          CARDTABLE_QT_NOTICE: build/qt-notice/Qt and PySide6.txt
      - uses: actions/upload-artifact@v4
        with:
          name: cardtable-${{ matrix.system }}
          path: |
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error
      - name: Test
        run: python packaging/launch.py test
        env:
          PYTHONUTF8: "1"
          # Qt's offscreen platform, which the tests use, does not ask these systems for fonts.
          QT_QPA_FONTDIR: ${{ matrix.system == 'windows' && 'C:/Windows/Fonts' || '/System/Library/Fonts' }}
