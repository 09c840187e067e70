version: 1
title: Counting Numbers
ref: cses-2220
judge: CSES
url: https://cses.fi/problemset/task/2220
difficulty: 3
technique: count by the first digit that falls below the limit
tags: [dynamic-programming, digits, combinatorics]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, good-ends, window, around-a-power]
  small_size: 3000
  max_size: 1000000000000000000
tests:
  small-random: {size: 3000}
  small-good-ends: {size: 100000, shape: good-ends}
  small-window: {size: 3000, shape: window}
  small-around-a-power: {size: 3000, shape: around-a-power}
  max-random: {size: 1000000000000000000}
  max-good-ends: {size: 1000000000000000000, shape: good-ends}
verdicts:
  approaches/digit-table.cpp: AC
  wrong/leading-zeros.cpp: WA
  wrong/floating-powers.cpp: WA
invalid: ["-1 0\n", "2 1\n", "0 1000000000000000001\n", "01 2\n", "5\n"]
