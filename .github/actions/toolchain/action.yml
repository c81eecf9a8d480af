name: Toolchain
description: Provides micromamba and Node, from which make sets up the rest, and keeps what it fetches.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    - uses: actions/cache@v4
      with:
        path: .tools
        key: tools-${{ runner.os }}-${{ github.workflow }}-${{ hashFiles('tools/setup/*') }}
