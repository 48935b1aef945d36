name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions: {}

jobs:
  checks:
    uses: ./.github/workflows/checks.yml
    permissions:
      contents: read

  # It attaches the very wheel that passed the smoke test.
  release:
    needs: checks
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: wheel
      - name: Check that the tag names the wheel's version
        run: ls "trekwright-${TAG#v}-py3-none-any.whl"
      - name: Attach the wheel, making the release if the tag has none
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$TAG" > /dev/null; then
            gh release upload "$TAG" ./*.whl
          else
            gh release create "$TAG" ./*.whl --verify-tag --generate-notes
          fi
