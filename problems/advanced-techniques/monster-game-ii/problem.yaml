version: 1
title: Monster Game II
ref: cses-2085
judge: CSES
url: https://cses.fi/problemset/task/2085
difficulty: 4
technique: dynamic programming with a Li Chao tree
tags: [dynamic-programming, li-chao-tree]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, extreme, trade-off, hyperbola]
  small_size: 13
  max_size: 200000
tests:
  small-ties: {size: 12, shape: ties}
  small-extreme: {size: 10, shape: extreme}
  small-trade-off: {size: 16, shape: trade-off}
  medium-trade-off: {size: 200, shape: trade-off}
  medium-hyperbola: {size: 200, shape: hyperbola}
  max-random: {size: 200000}
  max-trade-off: {size: 200000, shape: trade-off}
  max-hyperbola: {size: 200000, shape: hyperbola}
verdicts:
  approaches/sorted-envelope.cpp: AC
  approaches/every-pair.cpp: TLE
  wrong/deque.cpp: WA
  wrong/only-record-skills.cpp: WA
invalid: ["0 1\n\n\n", "200001 1\n1\n1\n", "1 0\n1\n1\n", "1 1000001\n1\n1\n", "1 1\n0\n1\n", "1 1\n1000001\n1\n", "1 1\n1\n0\n", "1 1\n1\n1000001\n", "2 1\n1 1\n1\n"]
