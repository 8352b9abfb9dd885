name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable test --locked
      - run: cargo +stable build --locked --release
      - name: Pack
        env:
          FOLDER: sudoku-lens-${{ github.ref_name }}-${{ matrix.name }}
          PROGRAM: target/release/sudoku-lens${{ matrix.suffix }}
        run: |
          mkdir -p "$FOLDER/completions" dist
          cp "$PROGRAM" README.md LICENSE-* assets/fonts/OFL.txt assets/sudoku-lens.desktop "$FOLDER"
          cp assets/icon.svg "$FOLDER/sudoku-lens.svg"
          cp -r docs saves "$FOLDER"
          for shell in bash zsh fish powershell; do
            "$PROGRAM" completions "$shell" > "$FOLDER/completions/$shell"
          done
          tar -czf "dist/$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
