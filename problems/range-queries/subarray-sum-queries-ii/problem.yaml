version: 1
title: Subarray Sum Queries II
ref: cses-3226
judge: CSES
url: https://cses.fi/problemset/task/3226
difficulty: 3
technique: segment tree of best subarrays, combined in order
tags: [range-queries, segment-tree, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, low, extreme, boundaries, long]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-dense: {size: 32, shape: dense}
  small-high: {size: 9, shape: high}
  small-low: {size: 9, shape: low}
  small-extreme: {size: 30, shape: extreme}
  medium-boundaries: {size: 257, shape: boundaries}
  max-long: {size: 200000, shape: long}
  max-extreme: {size: 200000, shape: extreme}
verdicts:
  approaches/from-the-middle.cpp: AC
  approaches/scan.cpp: TLE
  wrong/separate-nodes.cpp: WA
  wrong/int-sums.cpp: WA
invalid:
  - "0 1\n\n1 1\n"
  - "200001 1\n1\n1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n1 1\n"
  - "1 1\n-1000000001\n1 1\n"
  - "1 1\n1000000001\n1 1\n"
  - "2 1\n1 1\n0 1\n"
  - "2 1\n1 1\n2 1\n"
  - "2 1\n1 1\n1 3\n"
