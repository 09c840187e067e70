version: 1
title: Forest Queries II
ref: cses-1739
judge: CSES
url: https://cses.fi/problemset/task/1739
difficulty: 3
technique: two-dimensional Fenwick tree
tags: [range-queries, fenwick, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, boundaries, empty, full]
  small_size: 20
  max_size: 200000
tests:
  small-random: {size: 8}
  small-boundaries: {size: 16, shape: boundaries}
  small-empty: {size: 20, shape: empty}
  small-full: {size: 12, shape: full}
  medium-boundaries: {size: 128, shape: boundaries}
  max-random: {size: 200000}
  max-full: {size: 200000, shape: full}
verdicts:
  approaches/library-tree.cpp: AC
  approaches/scan.cpp: TLE
  wrong/shared-column.cpp: WA
  wrong/stale-map.cpp: WA
invalid:
  - "0 1\n1 1 1\n"
  - "1001 1\n*\n1 1 1\n"
  - "1 0\n*\n"
  - "1 1\n#\n1 1 1\n"
  - "1 1\n*\n1 0 1\n"
  - "1 1\n*\n1 1 2\n"
  - "1 1\n*\n3 1 1\n"
  - "1 1\n*\n2 1 1 1 2\n"
  - "2 1\n..\n..\n2 2 1 1 1\n"
  - "2 1\n..\n..\n2 1 2 1 1\n"
  - "1 2\n*\n1 1 1\n"
