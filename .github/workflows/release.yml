# Tests each push, and builds an archive and a wheel on each system. It publishes nothing.
# This workflow has been checked with actionlint, and has never been run.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  everything:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The libraries are compared with those of each release.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An image with an old C library, so that its wheel and its program suit the most other systems.
          - { name: linux, system: ubuntu-latest, image: quay.io/pypa/manylinux_2_28_x86_64 }
          - { name: macos, system: macos-latest }
          - { name: windows, system: windows-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.image }}
    timeout-minutes: 90
    env:
      PYTHONUTF8: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: matrix.image
        run: echo /opt/python/cp312-cp312/bin >>"$GITHUB_PATH"
      - if: ${{ !matrix.image }}
        uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo test --locked
      - run: scripts/dist
      - name: Try the wheel
        run: |
          python -m pip install target/wheels/*.whl
          python -c 'import crosshunt; crosshunt.make("examples/words.csv").puzzle.save("target/try.pdf")'
          crosshunt play --seed 1 --moves "11 22"
      - uses: actions/upload-artifact@v4
        with:
          name: crosshunt-${{ matrix.name }}
          if-no-files-found: error
          path: |
            target/dist/*.tar.gz
            target/wheels/*.whl
