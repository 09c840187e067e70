version: 1
title: Money Sums
ref: cses-1745
judge: CSES
url: https://cses.fi/problemset/task/1745
difficulty: 2
technique: subset sums in a bitset
tags: [dynamic-programming, knapsack, bits]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, equal, few-distinct, powers]
  small_size: 14
  max_size: 100
tests:
  small-random: {size: 6}
  small-extreme: {size: 8, shape: extreme}
  small-powers: {size: 7, shape: powers}
  max-random: {size: 100}
  max-high: {size: 100, shape: high}
  max-few-distinct: {size: 100, shape: few-distinct}
  max-powers: {size: 100, shape: powers}
verdicts:
  approaches/copies-used.cpp: AC
  wrong/counts-the-ways.cpp: WA
  wrong/reuses-coins.cpp: WA
invalid: ["0\n\n", "101\n1\n", "1\n0\n", "1\n1001\n", "2\n1\n"]
