# For a tag that begins with v, tests and publishes the single file and the program for each system.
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
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo test --locked
      - run: npm ci && npm run build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist/homeroom.html
  program:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64, suffix: "", flags: "" }
          - { os: macos-latest, name: macos-arm64, suffix: "", flags: "" }
          # Without this flag the program needs VCRUNTIME140.dll, which a school's computer may lack.
          - { os: windows-latest, name: windows-x86_64, suffix: .exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup update stable
      - run: cargo test --release --locked --test cases --test library
      - run: cargo build --release --locked
      - run: cp target/release/homeroom${{ matrix.suffix }} homeroom-${{ matrix.name }}${{ matrix.suffix }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: homeroom-${{ matrix.name }}${{ matrix.suffix }}
  publish:
    needs: [page, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
