name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v6
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # tests/run gets veraPDF with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # tests/run installs system packages only as root.
      - name: Install Pango
        run: |
          sudo apt-get update
          sudo apt-get install --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      # Ubuntu's own chromium package is a snap, which cannot open the tests' pages in /tmp.
      - name: Check that the runner has its Chromium or Chrome
        run: chromium --version || google-chrome --version
      - run: .ci/run

  wheel:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v6
        with:
          enable-cache: false
      - run: uv build --wheel
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*.whl
          if-no-files-found: error

  # With no checkout and no Pango, as a user has it after installing the wheel.
  smoke-test:
    needs: wheel
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    permissions: {}
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: wheel
      - run: python -m pip install ./*.whl
      - name: Look up an answer
        run: |
          trekwright lookup watch-trek load=Heavy terrain=Forest weather=Rain --json > answers.json
          grep '"128/27"' answers.json
      - name: Start a ruleset
        run: |
          trekwright new salt-road
          trekwright check salt-road
      - name: Print with nothing else installed
        run: |
          trekwright build watch-trek --format pdf --format pages --format png
          for file in screen.pdf sheet.pdf screen.html png/screen-1.png; do
            test -s "output/watch-trek/$file"
          done
      - name: Build the other formats
        run: |
          trekwright build watch-trek salt-road --format markdown --format csv --format foundry \
            --format foundry-module --format html --format roll20 --format obsidian \
            --format homebrewery
          for file in reference.md foundry/weather.json foundry-module.zip companion.html \
            roll20.txt obsidian/watch-trek-weather.md homebrewery.md; do
            test -s "output/watch-trek/$file"
          done
          ls output/watch-trek/data/*.csv output/salt-road/reference.md
