version: 1
title: All Subarray Xors
ref: cses-3233
judge: CSES
url: https://cses.fi/problemset/task/3233
difficulty: 4
technique: xor convolution of the prefix xors
tags: [bits, prefix-sums, polynomials, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, few-bits, low-rank, late-rank, sparse-prefixes]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 10}
  small-wide: {size: 14, shape: wide}
  small-extreme: {size: 9, shape: extreme}
  long-wide: {size: 1500, shape: wide}
  max-random: {size: 200000}
  max-late-rank: {size: 200000, shape: late-rank}
  max-sparse-prefixes: {size: 200000, shape: sparse-prefixes}
  max-equal: {size: 200000, shape: equal}
verdicts:
  approaches/halves.cpp: AC
  approaches/every-subarray.cpp: TLE
  wrong/always-zero.cpp: WA
  wrong/no-empty-prefix.cpp: WA
  wrong/int-squares.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n-1\n", "1\n1000001\n"]
