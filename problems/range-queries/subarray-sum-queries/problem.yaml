version: 1
title: Subarray Sum Queries
ref: cses-1190
judge: CSES
url: https://cses.fi/problemset/task/1190
difficulty: 3
technique: segment tree of best prefixes, suffixes and subarrays
tags: [range-queries, segment-tree, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, low, extreme]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-dense: {size: 32, shape: dense}
  small-high: {size: 9, shape: high}
  small-low: {size: 9, shape: low}
  small-extreme: {size: 30, shape: extreme}
  medium-random: {size: 257}
  max-random: {size: 200000}
  max-high: {size: 200000, shape: high}
verdicts:
  approaches/largest-rise.cpp: AC
  approaches/rescan.cpp: TLE
  wrong/never-empty.cpp: WA
  wrong/short-prefix.cpp: WA
invalid:
  - "0 1\n\n1 1\n"
  - "200001 1\n1\n1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n1 1\n"
  - "1 1\n-1000000001\n1 1\n"
  - "1 1\n1000000001\n1 1\n"
  - "2 1\n1 1\n0 1\n"
  - "2 1\n1 1\n3 1\n"
  - "2 1\n1 1\n1 -1000000001\n"
  - "2 1\n1 1\n1 1000000001\n"
