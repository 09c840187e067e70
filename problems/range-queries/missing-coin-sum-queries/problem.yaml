version: 1
title: Missing Coin Sum Queries
ref: cses-2184
judge: CSES
url: https://cses.fi/problemset/task/2184
difficulty: 4
technique: coins grouped by their highest bit
tags: [range-queries, greedy, sparse-table, prefix-sums, bits, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, magnitudes, tight, extreme]
  small_size: 12
  max_size: 200000
tests:
  small-dense: {size: 12, shape: dense}
  small-magnitudes: {size: 12, shape: magnitudes}
  small-tight: {size: 10, shape: tight}
  small-extreme: {size: 10, shape: extreme}
  medium-tight: {size: 300, shape: tight}
  max-magnitudes: {size: 200000, shape: magnitudes}
  max-tight: {size: 200000, shape: tight}
verdicts:
  approaches/stacks.cpp: AC
  approaches/sort-each-range.cpp: TLE
  wrong/group-bound.cpp: WA
  wrong/int-sums.cpp: WA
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
