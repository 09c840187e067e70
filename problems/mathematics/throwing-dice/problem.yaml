version: 1
title: Throwing Dice
ref: cses-1096
judge: CSES
url: https://cses.fi/problemset/task/1096
difficulty: 3
technique: matrix power of a linear recurrence
tags: [matrices, recurrence, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 20
  max_size: 1000000000000000000
tests:
  small-random: {size: 20}
  medium-random: {size: 1000000}
  max-largest: {size: 1000000000000000000, shape: largest}
  max-near-limit: {size: 1000, shape: near-limit}
  max-random: {size: 1000000000000000000}
verdicts:
  approaches/polynomial-remainder.cpp: AC
  wrong/int-exponent.cpp: WA
  wrong/late-remainder.cpp: WA
  wrong/sum-by-sum.cpp: TLE
invalid: ["0\n", "1000000000000000001\n", "1 2\n"]
