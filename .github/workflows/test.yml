name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: Linux
            runner: ubuntu-latest
            check: bash .ci/run
          - system: macOS
            runner: macos-latest
            check: make test vet
          # deps.sh knows no Windows package manager; the runner comes with gcc.
          - system: Windows
            runner: windows-latest
            check: go vet ./... && go test -count=1 -timeout 30m ./...
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      CGO_ENABLED: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: ${{ matrix.check }}
        shell: bash
