version: 1
title: Intersection Points
ref: cses-1740
judge: CSES
url: https://cses.fi/problemset/task/1740
difficulty: 3
technique: sweep line with a Fenwick tree
tags: [geometry, sweep-line, fenwick]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, grid, shared-lines]
  small_size: 40
  max_size: 100000
tests:
  small-random: {size: 30}
  small-wide: {size: 25, shape: wide}
  small-grid: {size: 9, shape: grid}
  small-shared-lines: {size: 60, shape: shared-lines}
  max-grid: {size: 100000, shape: grid}
  max-shared-lines: {size: 100000, shape: shared-lines}
  max-wide: {size: 100000, shape: wide}
verdicts:
  approaches/merge-sort.cpp: AC
  approaches/all-pairs.cpp: TLE
  wrong/int-count.cpp: WA
  wrong/never-closed.cpp: WA
invalid:
  - "0\n"
  - "100001\n0 0 0 1\n"
  - "1\n0 0 0 0\n"
  - "1\n0 0 1 1\n"
  - "1\n1 0 0 0\n"
  - "1\n0 0 0 1000001\n"
  - "2\n0 0 2 0\n2 0 3 0\n"
  - "2\n0 0 2 0\n1 0 1 1\n"
  - "2\n0 0 2 0\n2 -1 2 1\n"
  - "2\n0 0 2 0\n0 -1 0 0\n"
