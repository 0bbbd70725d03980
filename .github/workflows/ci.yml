name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  LC_ALL: C.UTF-8 # A container has no locale.

# A release waits only for the jobs on Debian 12. Ubuntu and macOS have not been tried, and a fault
# on either must not hold back the downloads that have.
jobs:
  checks:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init # Or nothing would reap the processes that the tests leave.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      # The container has no certificates, without which micromamba can fetch nothing.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  sanitized:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: scripts/check-release includes sanitized

  # On the oldest system that the downloads are for, since a program needs the glibc that built it.
  downloads:
    strategy:
      fail-fast: false
      matrix:
        package: [linux, windows, deb]
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: scripts/package-${{ matrix.package }}
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.package }}
          path: build/packages/gemline*
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/package-web
      - uses: actions/upload-artifact@v7
        with:
          name: download-web
          path: build/packages/gemline*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/packages/web

  # The repository's settings must name GitHub Actions as the source of its Pages.
  pages:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: [checks, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  ubuntu:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    env:
      LC_ALL: en_US.UTF-8
    steps:
      - uses: actions/checkout@v6
      - run: scripts/test
      - run: scripts/package-macos
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/gemline*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [checks, sanitized, downloads, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          path: packages
          merge-multiple: true
      # It exists already if the tag was made by publishing a release, or this is a second run.
      - run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" packages/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
          fi

  release-macos:
    needs: [release, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: macos
          path: packages
      - run: gh release upload "$GITHUB_REF_NAME" packages/* --clobber
