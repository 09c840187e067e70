version: 1
title: Range Update Queries
ref: cses-1651
judge: CSES
url: https://cses.fi/problemset/task/1651
difficulty: 2
technique: Fenwick tree over a difference array
tags: [range-queries, fenwick, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, high, extreme, boundaries, short, high-updates]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-high: {size: 20, shape: high}
  small-extreme: {size: 12, shape: extreme}
  medium-boundaries: {size: 128, shape: boundaries}
  medium-short: {size: 301, shape: short}
  max-high-updates: {size: 200000, shape: high-updates}
  max-random: {size: 200000}
verdicts:
  approaches/marks.cpp: AC
  approaches/loop.cpp: TLE
  wrong/ends-early.cpp: WA
  wrong/int-values.cpp: WA
invalid:
  - "0 1\n\n2 1\n"
  - "200001 1\n1\n2 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n2 1\n"
  - "1 1\n0\n2 1\n"
  - "1 1\n1000000001\n2 1\n"
  - "2 1\n1 1\n1 0 1 1\n"
  - "2 1\n1 1\n1 2 1 1\n"
  - "2 1\n1 1\n1 1 3 1\n"
  - "2 1\n1 1\n1 1 1 0\n"
  - "2 1\n1 1\n1 1 1 1000000001\n"
  - "2 1\n1 1\n2 0\n"
  - "2 1\n1 1\n2 3\n"
  - "1 1\n1\n4 1\n"
