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
        # The oldest Linux on offer, so that its wheel suits the most others.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      PYTHONUTF8: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked
      - run: scripts/dist
      - name: Try the wheel
        run: |
          python -m pip install target/wheels/*.whl
          python -c 'import crosshunt; crosshunt.make("examples/words.csv").puzzle.save("target/try.pdf")'
          crosshunt play --seed 1 --moves "11 22"
      - uses: actions/upload-artifact@v4
        with:
          name: crosshunt-${{ matrix.system }}
          if-no-files-found: error
          path: |
            target/dist/*.tar.gz
            target/wheels/*.whl
