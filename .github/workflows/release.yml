# For a tag like v0.2.0, publishes the single file and the program for each system.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: npm ci && npm run build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist/homeroom.html
  program:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, suffix: "" }
          - { os: macos-latest, name: macos-arm64, suffix: "" }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup update stable && cargo build --release --locked
      - run: cp target/release/homeroom${{ matrix.suffix }} homeroom-${{ matrix.name }}${{ matrix.suffix }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: homeroom-${{ matrix.name }}${{ matrix.suffix }}
  publish:
    needs: [page, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
