name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: cpack --config build/release/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: packages/gemline*

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: cpack --config build/release/CPackConfig.cmake -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: packages/gemline*

  windows:
    runs-on: windows-2022
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      # Static, so that the package needs no DLL beside it.
      VCPKG_DEFAULT_TRIPLET: x64-windows-static
    steps:
      - uses: actions/checkout@v4
      - run: vcpkg install sfml freetype fmt cli11 nlohmann-json catch2
      - run: >
          cmake --preset release
          -DCMAKE_TOOLCHAIN_FILE="$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET="$VCPKG_DEFAULT_TRIPLET"
          -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded
      - run: cmake --build build/release --config Release --parallel
      - run: ctest --test-dir build/release -C Release --output-on-failure
      - run: cpack --config build/release/CPackConfig.cmake -C Release -B packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: packages/gemline*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, macos, windows]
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
