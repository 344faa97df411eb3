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
          # The oldest Ubuntu on offer, because the executable needs the glibc that it was built with.
          - { name: linux, runner: ubuntu-22.04 }
          - { name: windows, runner: windows-2025 }
          - { name: macos-arm, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: The tag names the version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings "\"${GITHUB_REF_NAME#v}\"" tabinet/version.py

      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes strace xdotool xvfb

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Build
        run: python build_scripts/dev.py build

      - name: Try the Linux downloads
        if: runner.os == 'Linux'
        run: |
          python build_scripts/dev.py test -m downloads
          sudo apt-get install --yes ./dist/*.deb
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

      - uses: actions/upload-artifact@v5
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
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --title "Tabinet ${GITHUB_REF_NAME#v}" --notes "" dist/*
