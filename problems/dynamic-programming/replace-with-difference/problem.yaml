version: 1
title: Replace with Difference
ref: cses-3159
judge: CSES
url: https://cses.fi/problemset/task/3159
difficulty: 4
technique: split into equal halves with bitsets
tags: [dynamic-programming, knapsack, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, even-total, high, no-split, largest, two-kinds]
  small_size: 8
  max_size: 1000
tests:
  small-random: {size: 7}
  small-even-total: {size: 8, shape: even-total}
  small-no-split: {size: 7, shape: no-split}
  medium-two-kinds: {size: 40, shape: two-kinds}
  max-even-total: {size: 1000, shape: even-total}
  max-high: {size: 999, shape: high}
  max-no-split: {size: 1000, shape: no-split}
  max-largest: {size: 1000, shape: largest}
  max-two-kinds: {size: 1000, shape: two-kinds}
verdicts:
  approaches/balanced.cpp: AC
  approaches/map-of-sums.cpp: TLE
  wrong/two-largest.cpp: WA
  wrong/odd-total.cpp: WA
invalid: ["1\n1\n", "1001\n1\n", "2\n0 1\n", "2\n1 1001\n", "3\n1 1\n"]
