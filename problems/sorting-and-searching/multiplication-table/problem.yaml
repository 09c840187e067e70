version: 1
title: Multiplication Table
ref: cses-2422
judge: CSES
url: https://cses.fi/problemset/task/2422
difficulty: 3
technique: binary search on the value, counting along a staircase
tags: [binary-search, two-pointers, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 200
  max_size: 999999
tests:
  small-random: {size: 60}
  small-largest: {size: 999, shape: largest}
  medium-largest: {size: 46341, shape: largest}
  large-random: {size: 300000}
  max-random: {size: 999999}
  max-largest: {size: 999999, shape: largest}
verdicts:
  approaches/divide-each-row.cpp: AC
  approaches/walk-each-row.cpp: TLE
  wrong/last-not-above.cpp: WA
  wrong/int-count.cpp: WA
invalid: ["0\n", "-1\n", "2\n", "1000000\n", "1000001\n"]
