version: 1
title: Bit Strings
ref: cses-1617
judge: CSES
url: https://cses.fi/problemset/task/1617
difficulty: 1
technique: take the remainder after each step
tags: [modular-arithmetic, combinatorics, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 16
  max_size: 1000000
tests:
  small-largest: {size: 16, shape: largest}
  max-random: {size: 1000000}
  max-largest: {size: 1000000, shape: largest}
  max-odd: {size: 999999, shape: largest}
verdicts:
  approaches/squaring.cpp: AC
  wrong/remainder-at-the-end.cpp: WA
invalid: ["0\n", "1000001\n", "1 1\n"]
