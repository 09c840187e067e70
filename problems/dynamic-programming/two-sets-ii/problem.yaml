version: 1
title: Two Sets II
ref: cses-1093
judge: CSES
url: https://cses.fi/problemset/task/1093
difficulty: 2
technique: count subsets by their sum
tags: [dynamic-programming, knapsack, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, even-total]
  small_size: 18
  max_size: 500
tests:
  small-even-total: {size: 20, shape: even-total}
  medium-even-total: {size: 60, shape: even-total}
  large-even-total: {size: 300, shape: even-total}
verdicts:
  approaches/differences.cpp: AC
  wrong/halves-the-remainder.cpp: WA
  wrong/ignores-odd-total.cpp: WA
invalid: ["0\n", "501\n", "7 7\n"]
