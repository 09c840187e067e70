version: 1
title: Fibonacci Numbers
ref: cses-1722
judge: CSES
url: https://cses.fi/problemset/task/1722
difficulty: 2
technique: matrix power
tags: [matrices, recurrence, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 1000
  max_size: 1000000000000000000
tests:
  small-random: {size: 1000}
  max-largest: {size: 1000000000000000000, shape: largest}
  max-random: {size: 1000000000000000000}
  max-near-limit: {size: 1000, shape: near-limit}
  max-all-bits: {size: 576460752303423487, shape: largest}
  max-one-bit: {size: 576460752303423488, shape: largest}
verdicts:
  approaches/fast-doubling.cpp: AC
  wrong/forgets-zero.cpp: WA
  wrong/fermat-exponent.cpp: WA
  wrong/term-by-term.cpp: TLE
invalid: ["-1\n", "1000000000000000001\n", "1 1\n"]
