name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: scripts/test

  bundle:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install the libraries that Qt needs, so that they go into the bundle
        if: runner.os == 'Linux'
        run: scripts/run --version
      - run: python scripts/bundle.py
      - name: Play a few turns from the bundle
        env:
          PROGRAM: ${{ runner.os == 'Windows' && 'rexqt-console' || 'rexqt' }}
        run: '"dist/rexqt/$PROGRAM" simulate invasion --seed 1 --turns 5 --games 2 --jobs 2'
      - name: Pack it, keeping links and permissions
        env:
          FOLDER: ${{ runner.os == 'macOS' && 'rexqt.app' || 'rexqt' }}
        run: tar -czf "rexqt-$RUNNER_OS.tar.gz" -C dist "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: rexqt-${{ runner.os }}
          path: rexqt-*.tar.gz
