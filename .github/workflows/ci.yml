name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  selftest:
    name: Self-test, GCC
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: sudo apt-get update && sudo apt-get install -y libgtest-dev
      - run: runner/selftest
      - run: runner/selftest standards

  clang:
    name: C++ tests and every solution, Clang
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      CXX: clang++
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y clang libclang-rt-dev libgtest-dev
      - run: runner/selftest cpp sanitized standards
      - run: cmake --preset clang
      - run: cmake --build --preset clang --target solutions -j "$(nproc)"

  # A pull request checks the problems that it affects; any other run checks them all.
  problems:
    name: Problems, shard ${{ matrix.shard }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6]
    env:
      CHOICE: ${{ github.event_name == 'pull_request' && format('--since={0}', github.event.pull_request.base.sha) || '--all' }}
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: sudo apt-get update && sudo apt-get install -y libgtest-dev
      - run: runner/selftest collection "$CHOICE" --shard "$SHARD"

  site:
    name: The site and its links
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: runner/selftest site
      - run: runner/judge site --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  # Needs GitHub Actions as the source of Pages, and the repository variable PUBLISH_SITE.
  publish:
    name: Publish the site
    if: github.ref == 'refs/heads/main' && vars.PUBLISH_SITE == 'true'
    needs: site
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
