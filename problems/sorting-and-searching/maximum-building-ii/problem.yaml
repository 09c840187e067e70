version: 1
title: Maximum Building II
ref: cses-1148
judge: CSES
url: https://cses.fi/problemset/task/1148
difficulty: 4
technique: a monotonic stack into a difference array
tags: [stack, prefix-sums, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sparse, empty, staircase]
  small_size: 14
  max_size: 1000
tests:
  small-random: {size: 8}
  small-sparse: {size: 14, shape: sparse}
  small-staircase: {size: 10, shape: staircase}
  max-empty: {size: 1000, shape: empty}
  max-sparse: {size: 1000, shape: sparse}
  max-staircase: {size: 1000, shape: staircase}
verdicts:
  approaches/lowest-column.cpp: AC
  approaches/every-building.cpp: TLE
  wrong/no-base.cpp: WA
  wrong/no-last-column.cpp: WA
invalid: ["0 1\n", "1 0\n\n", "1001 1\n.\n", "1 2\n.\n", "1 1\n#\n", "2 1\n.\n"]
