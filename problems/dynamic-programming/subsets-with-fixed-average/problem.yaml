version: 1
title: Subsets with Fixed Average
ref: cses-3302
judge: CSES
url: https://cses.fi/problemset/task/3302
difficulty: 3
technique: subtract the average, then count subset sums
tags: [dynamic-programming, knapsack, combinatorics]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, opposite, equal, one-sided]
  small_size: 16
  max_size: 500
tests:
  small-random: {size: 16}
  small-opposite: {size: 14, shape: opposite}
  medium-random: {size: 80}
  max-wide: {size: 500, shape: wide}
  max-opposite: {size: 500, shape: opposite}
  max-equal: {size: 500, shape: equal}
  max-one-sided: {size: 500, shape: one-sided}
verdicts:
  approaches/signed-sums.cpp: AC
  approaches/size-and-sum.cpp: TLE
  wrong/counts-empty.cpp: WA
  wrong/skips-equal.cpp: WA
  wrong/upwards.cpp: WA
invalid: ["0 1\n\n", "501 1\n1\n", "1 0\n1\n", "1 501\n1\n", "1 1\n0\n", "1 1\n501\n", "2 1\n1\n"]
