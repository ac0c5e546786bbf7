name: gridjudge

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container:
      image: debian:12 # the formatters and linters answer differently from one version to the next
      options: --init
    steps:
      - run: apt-get update -qq && apt-get install -qq -y git ca-certificates
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory '*' && .ci/run

  judge:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
      - run: make
      # A shard sees only part of each group, so whether the run is as expected is for the report to say.
      - name: Judge one shard
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: build/gridjudge judge --all --shard "$SHARD/$SHARDS" --json "shard-$SHARD.json" || test $? = 1
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  report:
    needs: judge
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: make
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Join the shards
        run: build/gridjudge report shard-*.json --markdown judge.md --junit judge.xml --html judge.html
      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('judge.md') }}
        run: cat judge.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: judge
          path: judge.*

  action:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          working-directory: examples/sorting
          problem: sort
          solutions: "*.cpp"
          bench-options: --size 2000 --size 8000 --size 32000

  bench:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    steps:
      # This checks out the pull request merged into its base, so the first parent is that base.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
      - name: Compare with the base
        run: make bench BASE=HEAD^1 ARGS="--markdown bench.md --html bench.html --json bench.json"
      - name: Write the job summary
        if: ${{ !cancelled() && hashFiles('bench.md') }}
        run: cat bench.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: bench
          path: bench.*
