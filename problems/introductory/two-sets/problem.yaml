version: 1
title: Two Sets
ref: cses-1092
judge: CSES
url: https://cses.fi/problemset/task/1092
difficulty: 1
technique: take the largest number that fits
tags: [greedy, construction, parity, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 16
  max_size: 1000000
tests:
  small-multiple-of-four: {size: 20, shape: largest}
  small-one-short: {size: 15, shape: largest}
  max-multiple-of-four: {size: 1000000, shape: largest}
  max-one-short: {size: 999999, shape: largest}
  max-odd-total: {size: 999998, shape: largest}
verdicts:
  approaches/blocks-of-four.cpp: AC
  wrong/int-total.cpp: WA
invalid: ["0\n", "1000001\n", "3 3\n"]
