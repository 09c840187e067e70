version: 1
title: Minimizing Coins
ref: cses-1634
judge: CSES
url: https://cses.fi/problemset/task/1634
difficulty: 2
technique: a table over the sums
tags: [dynamic-programming, knapsack]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, small-coins, no-way, greedy-trap, huge-coins]
  small_size: 30
  max_size: 1000000
tests:
  small-random: {size: 30}
  small-no-way: {size: 25, shape: no-way}
  small-huge-coins: {size: 20, shape: huge-coins}
  max-random: {size: 1000000}
  max-small-coins: {size: 1000000, shape: small-coins}
  max-no-way: {size: 1000000, shape: no-way}
  max-greedy-trap: {size: 1000000, shape: greedy-trap}
verdicts:
  approaches/breadth-first.cpp: AC
  wrong/largest-first.cpp: WA
  wrong/infinity-overflows.cpp: WA
invalid: ["0 1\n\n", "101 1\n1\n", "1 0\n1\n", "1 1000001\n1\n", "1 1\n0\n", "1 1\n1000001\n", "2 4\n2 2\n"]
