# For a tag that begins with v, publishes the single file that the browser tests have opened, and each system's program.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  page:
    # `.ci/run` installs Debian's browsers.
    runs-on: ubuntu-latest
    container: rust:1.96.0-bookworm
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: apt-get update -qq && apt-get install -y -qq python3-venv && rustup component add clippy rustfmt
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist/homeroom.html
  program:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, name: linux-x86_64, target: x86_64-unknown-linux-musl, flags: "" }
          - { os: macos-latest, name: macos-arm64, target: aarch64-apple-darwin, flags: "" }
          # Without this flag the program needs VCRUNTIME140.dll, which a school's computer may lack.
          - { os: windows-latest, name: windows-x86_64, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      RUSTUP_TOOLCHAIN: 1.96.0
      RUSTFLAGS: ${{ matrix.flags }}
      CARGO_BUILD_TARGET: ${{ matrix.target }}
      ARCHIVE: homeroom-${{ matrix.name }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$CARGO_BUILD_TARGET"
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq musl-tools
      - run: cargo test --release --locked --test cases --test library
      - run: cargo build --release --locked
      # An archive keeps the run bit.
      - if: runner.os != 'Windows'
        run: tar -czf "$ARCHIVE.tar.gz" LICENSE-* -C "target/$CARGO_BUILD_TARGET/release" homeroom
      - if: runner.os == 'Windows'
        run: 7z a "$ARCHIVE.zip" LICENSE-* "./target/$CARGO_BUILD_TARGET/release/homeroom.exe"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: homeroom-${{ matrix.name }}.*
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
