name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  publish:
    # The owner of a copy turns this on. The README says how.
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-22.04
    env:
      CHROMIUM: google-chrome
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: tools/install-packages gcc-mingw-w64-x86-64 zip
      - run: tools/release pages pdfs programs
      - working-directory: dist
        run: |
          for folder in pdfs programs/*; do zip -qr "$(basename "$folder").zip" "$folder"; done
          gh release create "$GITHUB_REF_NAME" --notes-file ../CHANGELOG.md pages/*.html ./*.zip
