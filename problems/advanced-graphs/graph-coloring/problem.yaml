version: 1
title: Graph Coloring
ref: cses-3308
judge: CSES
url: https://cses.fi/problemset/task/3308
difficulty: 3
technique: dynamic programming over subsets of subsets
tags: [graphs, dynamic-programming, bitmasks, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, planted, complete]
  small_size: 7
  max_size: 16
tests:
  small-random: {size: 7}
  small-planted: {size: 8, shape: planted}
  max-random: {size: 16}
  max-planted: {size: 16, shape: planted}
  max-complete: {size: 16, shape: complete}
verdicts:
  approaches/backtracking.cpp: AC
  approaches/all-pairs-of-masks.cpp: TLE
  wrong/most-constrained-first.cpp: WA
  wrong/largest-class-first.cpp: WA
invalid: ["0 0\n", "17 0\n", "2 1\n1 3\n", "2 1\n1 1\n", "3 2\n1 2\n2 1\n", "1 1\n1 1\n"]
