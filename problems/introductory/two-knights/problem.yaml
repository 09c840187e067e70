version: 1
title: Two Knights
ref: cses-1072
judge: CSES
url: https://cses.fi/problemset/task/1072
difficulty: 1
technique: all pairs minus the attacking ones
tags: [combinatorics, math, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 16
  max_size: 10000
tests:
  small-largest: {size: 20, shape: largest}
  medium-overflow: {size: 310, shape: largest}
  max-largest: {size: 10000, shape: largest}
  max-odd: {size: 9999, shape: largest}
verdicts:
  approaches/differences.cpp: AC
  approaches/square-by-square.cpp: TLE
  wrong/int-pairs.cpp: WA
invalid: ["0\n", "10001\n", "2 2\n"]
