name: Publish a cub3D game
description: Makes the maps and art of a repository into a game for the browser, and puts it on GitHub Pages.
branding:
  icon: play
  color: orange

inputs:
  folder:
    description: The folder that holds the game, from the top of the repository.
    default: .
  title:
    description: The game's title. Without it, that is the NAME in game.cubcast, or else the folder's name.
    default: ""

outputs:
  url:
    description: The address at which the game is played.
    value: ${{ steps.deploy.outputs.page_url }}

runs:
  using: composite
  steps:
    # It fails at once, and says what to do, if Pages is not enabled.
    - id: pages
      uses: actions/configure-pages@v5
    - uses: actions/setup-node@v4
      with:
        node-version: 22

    # Building cubcast takes minutes, so the result is kept for as long as its sources stay the same.
    - id: sources
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        hash=$(find Makefile ./*.json ./*.ts maps src textures tools web -type f -print0 | sort -z | xargs -0 sha256sum | sha256sum)
        echo "hash=${hash%% *}" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/cubcast
        key: cubcast-${{ steps.sources.outputs.hash }}
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        make -j"$(nproc)" build/publish/command.mjs
        mkdir -p "$RUNNER_TEMP/cubcast"
        cp -R --parents build/publish build/web/engine.wasm dist/builtin "$RUNNER_TEMP/cubcast"
    # At once, so that it is kept even if the game is refused.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/cubcast
        key: cubcast-${{ steps.sources.outputs.hash }}

    - id: game
      shell: bash
      env:
        FOLDER: ${{ inputs.folder }}
        TITLE: ${{ inputs.title }}
        ADDRESS: ${{ steps.pages.outputs.base_url }}
      run: |
        node "$RUNNER_TEMP/cubcast/build/publish/command.mjs" --title="$TITLE" --address="$ADDRESS" \
          --site="$RUNNER_TEMP/cubcast-site" --badge="$GITHUB_STEP_SUMMARY" -- "$FOLDER"
    - uses: actions/upload-pages-artifact@v3
      with:
        path: ${{ runner.temp }}/cubcast-site
    - id: deploy
      uses: actions/deploy-pages@v4
