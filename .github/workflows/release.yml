# For a tag such as v1.2.0: tests it, and publishes the site, the script, the course package and the npm tarball.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      # A newer clippy has new lints, which would stop a release that has not changed.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - run: npm test
      - name: Gather the files
        run: |
          mkdir -p build/release
          npm pack --pack-destination build/release
          cp dist/hats-and-hydras.js dist/hats-and-hydras-scorm.zip build/release/
          (cd dist && zip -qr ../build/release/hats-and-hydras-site.zip .)
      - name: Publish them
        run: gh release create "$GITHUB_REF_NAME" build/release/* --verify-tag --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
