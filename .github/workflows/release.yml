# Publishes the packages and the page from a tag such as v0.3.0. It has been linted, but never run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # An old system, because the program needs a C library at least as new as its builder's.
          - { platform: linux, name: linux-x86_64, runner: ubuntu-24.04, container: "ubuntu:22.04" }
          - { platform: windows, name: windows-x86_64, runner: ubuntu-24.04, target: x86_64-pc-windows-gnu }
          - { platform: macos, name: macos-apple-silicon, runner: macos-15 }
          - { platform: macos, name: macos-intel, runner: macos-15-intel }
          - { platform: web, name: web, runner: ubuntu-24.04, target: wasm32-unknown-unknown }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      PLATFORM: ${{ matrix.platform }}
      NAME: ${{ matrix.name }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - if: matrix.container
        run: |
          apt-get update && apt-get install -y build-essential curl
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.target
        run: rustup target add ${{ matrix.target }}
      - if: matrix.platform == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 zip
      - run: gui/package "$PLATFORM" "dist/tilefall-$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
      - if: matrix.platform == 'web'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/tilefall-web

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" tilefall-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
