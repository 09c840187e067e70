version: 1
title: Dynamic Range Sum Queries
ref: cses-1648
judge: CSES
url: https://cses.fi/problemset/task/1648
difficulty: 2
technique: Fenwick tree
tags: [range-queries, fenwick, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, high, extreme, boundaries, short, long]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-high: {size: 12, shape: high}
  small-extreme: {size: 16, shape: extreme}
  medium-boundaries: {size: 128, shape: boundaries}
  medium-short: {size: 301, shape: short}
  max-long: {size: 200000, shape: long}
  max-high: {size: 200000, shape: high}
verdicts:
  approaches/blocks.cpp: AC
  approaches/scan.cpp: TLE
  wrong/stale-value.cpp: WA
  wrong/int-sums.cpp: WA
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
