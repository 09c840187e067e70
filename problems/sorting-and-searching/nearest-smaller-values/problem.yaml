version: 1
title: Nearest Smaller Values
ref: cses-1645
judge: CSES
url: https://cses.fi/problemset/task/1645
difficulty: 2
technique: monotonic stack
tags: [stack, amortisation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, sorted, reversed, organ-pipe, zigzag]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 20, shape: dense}
  small-extreme: {size: 12, shape: extreme}
  small-organ-pipe: {size: 9, shape: organ-pipe}
  small-sorted: {size: 5, shape: sorted}
  max-random: {size: 200000, shape: random}
  max-reversed: {size: 200000, shape: reversed}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
  max-equal: {size: 200000, shape: equal}
verdicts:
  approaches/walk-left.cpp: TLE
  approaches/remove-largest.cpp: AC
  wrong/accepts-equal.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
