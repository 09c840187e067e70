version: 1
title: Collecting Numbers Distribution
ref: cses-3157
judge: CSES
url: https://cses.fi/problemset/task/3157
difficulty: 3
technique: Eulerian numbers
tags: [combinatorics, permutations, dynamic-programming, recurrence]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 8
  max_size: 5000
tests:
  small-largest: {size: 9, shape: largest}
  medium-largest: {size: 20, shape: largest}
  medium-random: {size: 200}
  max-odd: {size: 4999, shape: largest}
  max-largest: {size: 5000, shape: largest}
verdicts:
  approaches/alternating-sum.cpp: AC
  wrong/left-to-right.cpp: WA
  wrong/narrow-products.cpp: WA
invalid: ["0\n", "5001\n", "1 1\n"]
