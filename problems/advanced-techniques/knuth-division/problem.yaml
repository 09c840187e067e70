version: 1
title: Knuth Division
ref: cses-2088
judge: CSES
url: https://cses.fi/problemset/task/2088
difficulty: 4
technique: Knuth's optimisation of a table over intervals
tags: [dynamic-programming, intervals, prefix-sums]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, organ-pipe, magnitudes]
  small_size: 11
  max_size: 5000
tests:
  small-dense: {size: 11, shape: dense}
  small-extreme: {size: 10, shape: extreme}
  small-magnitudes: {size: 200, shape: magnitudes}
  max-random: {size: 5000}
  max-high: {size: 5000, shape: high}
  max-magnitudes: {size: 5000, shape: magnitudes}
verdicts:
  approaches/garsia-wachs.cpp: AC
  approaches/every-cut.cpp: TLE
  wrong/balanced-cut.cpp: WA
  wrong/cheapest-neighbours.cpp: WA
  wrong/32-bit-sums.cpp: WA
invalid: ["0\n\n", "5001\n1\n", "1\n0\n", "1\n1000000001\n", "2\n1\n"]
