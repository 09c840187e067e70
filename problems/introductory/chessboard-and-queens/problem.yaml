version: 1
title: Chessboard and Queens
ref: cses-1624
judge: CSES
url: https://cses.fi/problemset/task/1624
difficulty: 2
technique: backtracking row by row
tags: [backtracking, recursion, search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, planted]
  small_size: 40
  max_size: 64
tests:
  few-reserved: {size: 4}
  some-reserved: {size: 12}
  many-reserved: {size: 24, shape: planted}
  max-one-way: {size: 64, shape: planted}
  max-all-reserved: {size: 64}
verdicts:
  wrong/absolute-diagonal.cpp: WA
  wrong/stops-at-reserved.cpp: WA
invalid:
  - "........\n........\n........\n........\n........\n........\n........\n"
  - "........\n........\n........\n........\n........\n........\n........\n.......\n"
  - "........\n........\n........\n........\n........\n........\n........\n.........\n"
  - "#.......\n........\n........\n........\n........\n........\n........\n........\n"
