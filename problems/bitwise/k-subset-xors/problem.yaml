version: 1
title: K Subset Xors
ref: cses-3192
judge: CSES
url: https://cses.fi/problemset/task/3192
difficulty: 4
technique: a reduced xor basis counts in binary
tags: [bits, linear-algebra]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, low-rank, few-bits, longest-list, spare-17]
  small_size: 12
  max_size: 200000
tests:
  small-random: {size: 6}
  small-low-rank: {size: 7, shape: low-rank}
  small-dense: {size: 5, shape: dense}
  long-independent: {size: 24, shape: longest-list}
  long-repeated: {size: 33, shape: longest-list}
  long-spare-17: {size: 20, shape: spare-17}
  max-longest-list: {size: 200000, shape: longest-list}
  max-low-rank: {size: 200000, shape: low-rank}
verdicts:
  approaches/branch-by-bits.cpp: AC
  wrong/no-repeats.cpp: WA
  wrong/shift-wraps.cpp: WA
  wrong/half-reduced.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 5\n1 1\n", "18 200001\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n", "1 1\n-1\n", "1 1\n1000000001\n", "2 1\n1\n"]
