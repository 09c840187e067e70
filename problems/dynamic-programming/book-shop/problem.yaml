version: 1
title: Book Shop
ref: cses-1158
judge: CSES
url: https://cses.fi/problemset/task/1158
difficulty: 2
technique: 0/1 knapsack
tags: [dynamic-programming, knapsack]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, extreme, similar, cheap]
  small_size: 14
  max_size: 1000
tests:
  small-random: {size: 12}
  small-extreme: {size: 10, shape: extreme}
  small-similar: {size: 16, shape: similar}
  max-random: {size: 1000}
  max-similar: {size: 1000, shape: similar}
  max-cheap: {size: 1000, shape: cheap}
verdicts:
  approaches/undominated.cpp: AC
  wrong/best-value-first.cpp: WA
  wrong/buys-twice.cpp: WA
invalid: ["0 1\n\n\n", "1001 1\n1\n1\n", "1 0\n1\n1\n", "1 100001\n1\n1\n", "1 1\n0\n1\n", "1 1\n1001\n1\n", "1 1\n1\n0\n", "1 1\n1\n1001\n", "1 1\n1\n"]
