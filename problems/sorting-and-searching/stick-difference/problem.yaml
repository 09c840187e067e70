version: 1
title: Stick Difference
ref: cses-3401
judge: CSES
url: https://cses.fi/problemset/task/3401
difficulty: 5
technique: two greedy heaps and a sliding window minimum
tags: [greedy, heap, sliding-window]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, one-long, mixed, to-the-end]
  small_size: 14
  max_size: 200000
tests:
  small-random: {size: 12}
  small-wide: {size: 14, shape: wide}
  small-one-long: {size: 14, shape: one-long}
  small-to-the-end: {size: 12, shape: to-the-end}
  medium-one-long: {size: 60, shape: one-long}
  medium-mixed: {size: 300, shape: mixed}
  max-wide: {size: 200000, shape: wide}
  max-one-long: {size: 200000, shape: one-long}
  max-mixed: {size: 200000, shape: mixed}
  max-to-the-end: {size: 200000, shape: to-the-end}
verdicts:
  approaches/thresholds.cpp: AC
  approaches/every-candidate.cpp: TLE
  wrong/cut-the-longest.cpp: WA
  wrong/separate-optima.cpp: WA
  wrong/window-ends.cpp: WA
invalid: ["0 1\n\n", "100001 1\n2\n", "1 0\n2\n", "1 200001\n1000000\n", "2 1\n0 9\n", "1 1\n1000000001\n", "2 3\n2 2\n"]
