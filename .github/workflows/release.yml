name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - name: The tag names the version in package.json
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: make package portable
      - run: gh release create "$GITHUB_REF_NAME" build/cubcast-web.zip build/cubcast-linux-x86_64 --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
