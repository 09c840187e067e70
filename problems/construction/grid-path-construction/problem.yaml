version: 1
title: Grid Path Construction
ref: cses-2418
judge: CSES
url: https://cses.fi/problemset/task/2418
difficulty: 5
technique: strip and split, guided by a test for possibility
tags: [construction, grids, recursion, parity, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, coloured, narrow, corners, close, largest]
  small_size: 4
  max_size: 100
tests:
  small-random: {size: 4}
  small-narrow: {size: 8, shape: narrow}
  medium-coloured: {size: 12, shape: coloured}
  medium-close: {size: 20, shape: close}
  max-random: {size: 100}
  max-narrow: {size: 100, shape: narrow}
  max-corners: {size: 100, shape: corners}
  max-close: {size: 100, shape: close}
  max-largest: {size: 100, shape: largest}
verdicts:
  approaches/merge-cycles.cpp: AC
  wrong/fewest-exits.cpp: WA
  wrong/no-three-row-rule.cpp: WA
invalid:
  - "0\n"
  - "101\n1 2 1 1 1 2\n"
  - "1\n51 2 1 1 1 2\n"
  - "1\n2 51 1 1 1 2\n"
  - "1\n2 3 3 1 1 2\n"
  - "1\n3 2 1 1 1 3\n"
  - "1\n2 2 0 1 1 2\n"
  - "1\n2 2 1 2 1 2\n"
