version: 1
title: Static Range Minimum Queries
ref: cses-1647
judge: CSES
url: https://cses.fi/problemset/task/1647
difficulty: 2
technique: sparse table
tags: [range-queries, sparse-table]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, high, sorted, reversed, boundaries, short, long, organ-pipe]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-high: {size: 10, shape: high}
  small-sorted: {size: 16, shape: sorted}
  small-reversed: {size: 17, shape: reversed}
  medium-boundaries: {size: 128, shape: boundaries}
  medium-short: {size: 300, shape: short}
  max-long: {size: 200000, shape: long}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
verdicts:
  approaches/segment-tree.cpp: AC
  approaches/scan.cpp: TLE
  wrong/misses-last.cpp: WA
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
