version: 1
title: Increasing Array Queries
ref: cses-2416
judge: CSES
url: https://cses.fi/problemset/task/2416
difficulty: 4
technique: offline monotonic stack with sums of running maxima
tags: [range-queries, stack, offline, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, reversed, sorted, wandering, long, organ-pipe, high]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-reversed: {size: 10, shape: reversed}
  small-sorted: {size: 10, shape: sorted}
  medium-wandering: {size: 300, shape: wandering}
  max-long: {size: 200000, shape: long}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
verdicts:
  approaches/shortcuts.cpp: AC
  approaches/scan.cpp: TLE
  wrong/subtracts-suffix.cpp: WA
  wrong/int-products.cpp: WA
invalid:
  - "0 1\n\n1 1\n"
  - "200001 1\n1\n1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n1 1\n"
  - "1 1\n0\n1 1\n"
  - "1 1\n1000000001\n1 1\n"
  - "2 1\n1 1\n0 1\n"
  - "2 1\n1 1\n2 1\n"
  - "2 1\n1 1\n1 3\n"
