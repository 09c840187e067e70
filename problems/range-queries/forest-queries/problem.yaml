version: 1
title: Forest Queries
ref: cses-1652
judge: CSES
url: https://cses.fi/problemset/task/1652
difficulty: 2
technique: two-dimensional prefix sums
tags: [range-queries, prefix-sums, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, boundaries, empty, full]
  small_size: 20
  max_size: 200000
tests:
  small-random: {size: 8}
  small-boundaries: {size: 16, shape: boundaries}
  small-empty: {size: 5, shape: empty}
  small-full: {size: 6, shape: full}
  medium-random: {size: 130}
  max-random: {size: 200000}
  max-full: {size: 200000, shape: full}
verdicts:
  approaches/fenwick-tree.cpp: AC
  approaches/scan.cpp: TLE
  wrong/forgets-corner.cpp: WA
  wrong/column-first.cpp: WA
invalid:
  - "0 1\n1 1 1 1\n"
  - "1001 1\n*\n1 1 1 1\n"
  - "1 0\n*\n"
  - "1 1\n#\n1 1 1 1\n"
  - "1 1\n**\n1 1 1 1\n"
  - "1 1\n*\n0 1 1 1\n"
  - "1 1\n*\n1 1 1 2\n"
  - "2 1\n..\n..\n2 1 1 1\n"
  - "2 1\n..\n..\n1 2 1 1\n"
  - "1 2\n*\n1 1 1 1\n"
