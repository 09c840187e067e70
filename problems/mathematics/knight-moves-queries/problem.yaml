version: 1
title: Knight Moves Queries
ref: cses-3218
judge: CSES
url: https://cses.fi/problemset/task/3218
difficulty: 3
technique: three lower bounds that can be met
tags: [math, parity, induction, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, corner, borders, extreme]
  small_size: 60
  max_size: 100000
tests:
  small-random: {size: 40}
  small-corner: {size: 144, shape: corner}
  small-borders: {size: 50, shape: borders}
  small-extreme: {size: 20, shape: extreme}
  max-random: {size: 100000}
  max-borders: {size: 100000, shape: borders}
  max-corner: {size: 100000, shape: corner}
verdicts:
  approaches/long-strides.cpp: AC
  wrong/endless-board.cpp: WA
  wrong/ignores-colours.cpp: WA
invalid: ["0\n", "100001\n1 1\n", "1\n0 1\n", "1\n1 0\n", "1\n1000000001 1\n", "1\n1 1000000001\n", "2\n1 1\n"]
