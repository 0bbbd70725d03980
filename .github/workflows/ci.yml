name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  # On the oldest system that the downloads are for, since a program needs the glibc that built it.
  downloads:
    strategy:
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package-${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages/gemline*

  deb:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: apt-get install -y dpkg-dev file
      - run: cpack --config build/release/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: deb
          path: build/packages/gemline*

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: scripts/package-macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/gemline*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, downloads, deb, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
