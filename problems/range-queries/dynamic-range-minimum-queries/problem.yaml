version: 1
title: Dynamic Range Minimum Queries
ref: cses-1649
judge: CSES
url: https://cses.fi/problemset/task/1649
difficulty: 2
technique: segment tree
tags: [range-queries, segment-tree]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, high, sorted, boundaries, short, long, organ-pipe, reversed]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-high: {size: 12, shape: high}
  small-sorted: {size: 30, shape: sorted}
  medium-boundaries: {size: 128, shape: boundaries}
  medium-short: {size: 301, shape: short}
  max-long: {size: 200000, shape: long}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
verdicts:
  approaches/top-down.cpp: AC
  approaches/scan.cpp: TLE
  wrong/never-rises.cpp: WA
  wrong/small-infinity.cpp: WA
invalid:
  - "0 1\n\n2 1 1\n"
  - "200001 1\n1\n2 1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n2 1 1\n"
  - "1 1\n0\n2 1 1\n"
  - "1 1\n1000000001\n2 1 1\n"
  - "2 1\n1 1\n1 0 1\n"
  - "2 1\n1 1\n1 3 1\n"
  - "2 1\n1 1\n1 1 0\n"
  - "2 1\n1 1\n1 1 1000000001\n"
  - "2 1\n1 1\n2 0 1\n"
  - "2 1\n1 1\n2 2 1\n"
  - "2 1\n1 1\n2 1 3\n"
  - "1 1\n1\n4 1 1\n"
