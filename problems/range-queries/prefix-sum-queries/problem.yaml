version: 1
title: Prefix Sum Queries
ref: cses-2166
judge: CSES
url: https://cses.fi/problemset/task/2166
difficulty: 3
technique: segment tree of sums and best prefixes
tags: [range-queries, segment-tree, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, low, extreme, boundaries, long]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-dense: {size: 30, shape: dense}
  small-high: {size: 12, shape: high}
  small-low: {size: 12, shape: low}
  small-extreme: {size: 30, shape: extreme}
  medium-boundaries: {size: 257, shape: boundaries}
  max-long: {size: 200000, shape: long}
  max-high: {size: 200000, shape: high}
verdicts:
  approaches/shifted-prefixes.cpp: AC
  approaches/scan.cpp: TLE
  wrong/never-empty.cpp: WA
  wrong/int-sums.cpp: WA
invalid:
  - "0 1\n\n2 1 1\n"
  - "200001 1\n1\n2 1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n2 1 1\n"
  - "1 1\n-1000000001\n2 1 1\n"
  - "1 1\n1000000001\n2 1 1\n"
  - "2 1\n1 1\n1 0 1\n"
  - "2 1\n1 1\n1 3 1\n"
  - "2 1\n1 1\n1 1 -1000000001\n"
  - "2 1\n1 1\n1 1 1000000001\n"
  - "2 1\n1 1\n2 0 1\n"
  - "2 1\n1 1\n2 2 1\n"
  - "2 1\n1 1\n2 1 3\n"
  - "1 1\n1\n4 1 1\n"
