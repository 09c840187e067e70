version: 1
title: Array Division
ref: cses-1085
judge: CSES
url: https://cses.fi/problemset/task/1085
difficulty: 3
technique: binary search on the answer, with a greedy test
tags: [binary-search, greedy, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, high, sorted, few-parts]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 15, shape: random}
  small-dense: {size: 30, shape: dense}
  small-few-parts: {size: 25, shape: few-parts}
  max-random: {size: 200000, shape: random}
  max-extreme: {size: 200000, shape: extreme}
  max-high: {size: 200000, shape: high}
  max-few-parts: {size: 200000, shape: few-parts}
verdicts:
  approaches/bit-by-bit.cpp: AC
  wrong/limit-below-an-element.cpp: WA
  wrong/even-split.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
