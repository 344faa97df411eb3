name: Release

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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The executable needs the glibc that it was built with, so it is built in an older system.
          - { name: linux, runner: ubuntu-24.04, container: "debian:12" }
          - { name: windows, runner: windows-2025 }
          - { name: macos-arm, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - name: Install Debian's Python and a virtual screen
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends binutils ca-certificates git libpython3.11 \
            libxcursor1 libxfixes3 libxi6 libxrandr2 libxss1 openbox python-is-python3 python3-venv \
            strace xauth xdotool xvfb

      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings "\"${GITHUB_REF_NAME#v}\"" tabinet/version.py

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python build_scripts/dev.py build

      - name: Try the Linux downloads
        if: runner.os == 'Linux'
        run: |
          git config --global --add safe.directory "*"
          python build_scripts/dev.py test -m downloads
          apt-get install --yes ./dist/*.deb
          xvfb-run .venv/bin/python -m build_scripts.downloads.smoke /usr/bin/tabinet

      - name: Try the Windows downloads
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          .venv/Scripts/python -m build_scripts.downloads.smoke dist/Tabinet.exe
          Start-Process -Wait -FilePath (Get-Item dist/*-setup.exe).FullName -ArgumentList /S
          .venv/Scripts/python -m build_scripts.downloads.smoke "$env:LOCALAPPDATA/Programs/Tabinet/Tabinet.exe"

      - name: Try the macOS app
        if: runner.os == 'macOS'
        run: .venv/bin/python -m build_scripts.downloads.smoke dist/Tabinet.app/Contents/MacOS/Tabinet

      - name: Keep one wheel and one sdist, and the app only as a zip file
        if: runner.os != 'Linux'
        run: rm -rf dist/*.whl dist/*.tar.gz dist/*.app

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --title "Tabinet ${GITHUB_REF_NAME#v}" --notes "" dist/*
