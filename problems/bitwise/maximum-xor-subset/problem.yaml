version: 1
title: Maximum Xor Subset
ref: cses-3191
judge: CSES
url: https://cses.fi/problemset/task/3191
difficulty: 3
technique: a greedy choice over a xor basis
tags: [bits, linear-algebra, greedy]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, few-bits, low-rank, late-rank]
  small_size: 12
  max_size: 200000
tests:
  small-low-rank: {size: 14, shape: low-rank}
  small-late-rank: {size: 12, shape: late-rank}
  small-wide: {size: 16, shape: wide}
  small-extreme: {size: 8, shape: extreme}
  max-random: {size: 200000}
  max-low-rank: {size: 200000, shape: low-rank}
  max-late-rank: {size: 200000, shape: late-rank}
verdicts:
  approaches/eliminate.cpp: AC
  approaches/list-results.cpp: [TLE, MLE]
  wrong/greedy-on-input.cpp: WA
  wrong/takes-every-member.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n-1\n", "1\n1000000001\n"]
