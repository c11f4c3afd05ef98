name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Ubuntu's own Chromium is a snap, which the browser tests cannot drive.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      # A test clones the checkout, which belongs to a user outside the container.
      - run: git config --global --add safe.directory "$PWD/.git"
      - run: tools/test

  without-a-display:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo test --locked
