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
    runs-on: ubuntu-latest
    # A program runs only where the C library is as new as the one that it was built with.
    container: rust:1.95-bookworm
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
      - run: tools/install-packages gcc-mingw-w64-x86-64 gh zip
      - run: tools/release pages pdfs programs
      - working-directory: dist
        run: |
          for folder in pdfs programs/*; do zip -qr "$(basename "$folder").zip" "$folder"; done
          gh release create "$GITHUB_REF_NAME" --notes-file ../CHANGELOG.md pages/*.html ./*.zip
