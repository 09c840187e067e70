version: 1
title: Apple Division
ref: cses-1623
judge: CSES
url: https://cses.fi/problemset/task/1623
difficulty: 2
technique: try every subset
tags: [search, recursion, bitmasks, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, high, extreme, one-heavy]
  small_size: 12
  max_size: 20
tests:
  small-random: {size: 8}
  small-wide: {size: 10, shape: wide}
  small-one-heavy: {size: 6, shape: one-heavy}
  max-wide: {size: 20, shape: wide}
  max-high: {size: 20, shape: high}
  max-high-odd: {size: 19, shape: high}
  max-one-heavy: {size: 20, shape: one-heavy}
verdicts:
  approaches/bitmasks.cpp: AC
  wrong/heaviest-first.cpp: WA
  wrong/int-difference.cpp: WA
invalid: ["0\n\n", "21\n1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n", "1\n0\n", "1\n1000000001\n", "2\n1\n"]
