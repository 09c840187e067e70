version: 1
title: Dice Combinations
ref: cses-1633
judge: CSES
url: https://cses.fi/problemset/task/1633
difficulty: 1
technique: count by the last throw
tags: [dynamic-programming, recurrence, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, exact]
  small_size: 16
  max_size: 1000000
tests:
  small-random: {size: 20}
  medium-random: {size: 1000}
  max-random: {size: 1000000}
  max-exact: {size: 1000000, shape: exact}
verdicts:
  approaches/matrix-power.cpp: AC
  wrong/int-sum.cpp: WA
  wrong/remainder-at-the-end.cpp: WA
invalid: ["0\n", "1000001\n", "1 2\n"]
