# Publishes the packages and the page from a tag such as v0.2.0. It has been linted, but never run.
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
          - { platform: linux, runner: ubuntu-22.04 }
          - { platform: windows, runner: ubuntu-24.04, target: x86_64-pc-windows-gnu }
          - { platform: macos, runner: macos-15 }
          - { platform: web, runner: ubuntu-24.04, target: wasm32-unknown-unknown }
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.target
        run: rustup target add ${{ matrix.target }}
      - if: matrix.platform == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 zip
      - run: gui/package "$PLATFORM" "dist/tilefall-$PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.platform }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
      - if: matrix.platform == 'web'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/tilefall-web

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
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
        uses: actions/deploy-pages@v4
