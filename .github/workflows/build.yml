# Tests and installers on three systems. The checks that need root, an emulator or Debian's servers are in .ci/run.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
        java: ['17', '25']
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - name: Keep the line ends that the golden files have
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Install what the window's tests need
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libgtk-3-0t64 libxtst6 fonts-dejavu-core xvfb
      - run: mvn --batch-mode --no-transfer-progress verify

  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            script: installer/linux/build.sh
          - os: windows-2022
            script: installer/windows/build.ps1
          - os: macos-15
            script: installer/macos/build.sh
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - name: Install the packaging tools
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libgtk-3-0t64 libxtst6 fonts-dejavu-core xvfb rpm
      - run: ./${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: drivebench-${{ matrix.os }}
          path: target/installer/
          if-no-files-found: error
