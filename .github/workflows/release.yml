name: Release

# Pushing a tag such as v1.0.0 publishes that version. HACS offers it from then on.
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/tests.yml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - name: Check the version, and take its notes from the changelog
        run: |
          version=$(jq -r .version custom_components/justai_display/manifest.json)
          test "v$version" = "$GITHUB_REF_NAME"
          awk -v heading="## $version" '/^## / { on = $0 == heading; next } on' CHANGELOG.md >notes.md
          test -s notes.md
      - run: uv build --wheel
      - run: gh release create "$GITHUB_REF_NAME" dist/*.whl --notes-file notes.md --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
