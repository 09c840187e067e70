version: 1
title: Static Range Sum Queries
ref: cses-1646
judge: CSES
url: https://cses.fi/problemset/task/1646
difficulty: 1
technique: prefix sums
tags: [range-queries, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, short, high, extreme, boundaries, long]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 15}
  small-short: {size: 20, shape: short}
  small-high: {size: 10, shape: high}
  small-extreme: {size: 12, shape: extreme}
  medium-boundaries: {size: 129, shape: boundaries}
  max-long: {size: 200000, shape: long}
  max-high: {size: 200000, shape: high}
verdicts:
  approaches/fenwick-tree.cpp: AC
  approaches/scan.cpp: TLE
  wrong/int-sums.cpp: WA
  wrong/drops-first.cpp: WA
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
