on: [push, pull_request]
jobs:
  compare:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/gridjudge@main
        with:
          problem: sort
          solutions: radix.cpp insertion.cpp
          bench-options: --size 2000 --size 8000 --size 32000
