version: 1
title: Knight Moves Grid
ref: cses-3217
judge: CSES
url: https://cses.fi/problemset/task/3217
difficulty: 2
technique: breadth-first search from the corner
tags: [breadth-first-search, grids, queue, shortest-paths]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 30
  max_size: 1000
tests:
  small-largest: {size: 13, shape: largest}
  medium-largest: {size: 30, shape: largest}
  max-even: {size: 1000, shape: largest}
  max-odd: {size: 999, shape: largest}
verdicts:
  approaches/formula.cpp: AC
  approaches/search-from-every-square.cpp: TLE
  wrong/stack-for-queue.cpp: WA
  wrong/larger-board.cpp: WA
invalid: ["3\n", "1001\n", "4 4\n"]
