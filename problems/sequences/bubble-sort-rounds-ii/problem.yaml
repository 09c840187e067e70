version: 1
title: Bubble Sort Rounds II
ref: cses-3152
judge: CSES
url: https://cses.fi/problemset/task/3152
difficulty: 4
technique: a heap over a window of k + 1 elements
tags: [sorting, heap, sliding-window, sequences]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, few-distinct, extreme, sorted, reversed, zigzag, few-rounds, endless]
  small_size: 30
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-reversed: {size: 9, shape: reversed}
  small-extreme: {size: 20, shape: extreme}
  small-few-rounds: {size: 30, shape: few-rounds}
  max-random: {size: 200000}
  max-few-distinct: {size: 200000, shape: few-distinct}
  max-endless: {size: 200000, shape: endless}
verdicts:
  approaches/inversion-table.cpp: AC
  approaches/run-the-rounds.cpp: TLE
  wrong/window-of-k.cpp: WA
  wrong/largest-to-the-end.cpp: WA
invalid: ["0 0\n\n", "200001 0\n1\n", "1 -1\n1\n", "1 1000000001\n1\n", "2 1\n1\n", "1 1\n0\n", "1 1\n1000000001\n"]
