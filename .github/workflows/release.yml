# Builds the three packages for a tag such as v0.1.0, and puts them into a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old image, since a program needs at least the glibc that it was built with.
          - { system: deb, runner: ubuntu-24.04, container: "ubuntu:22.04", targets: x86_64-unknown-linux-gnu }
          - { system: windows, runner: ubuntu-24.04, targets: x86_64-pc-windows-gnu }
          - { system: macos, runner: macos-15, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      # The container is bare. Git comes before the checkout, as the package names the last commit's author.
      - if: matrix.container
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends build-essential ca-certificates curl dpkg-dev git
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.targets }}
      - if: matrix.system == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: scripts/build-${{ matrix.system }}.sh
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: |
            target/*.deb
            target/*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "$GITHUB_REF_NAME" ./*
        env:
          GH_TOKEN: ${{ github.token }}
