version: 1
title: Stick Lengths
ref: cses-1074
judge: CSES
url: https://cses.fi/problemset/task/1074
difficulty: 2
technique: the median
tags: [sorting, math, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, sorted, organ-pipe]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 10, shape: random}
  small-wide: {size: 31, shape: wide}
  small-equal: {size: 4, shape: equal}
  max-random: {size: 200000, shape: random}
  max-extreme: {size: 200000, shape: extreme}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
verdicts:
  approaches/pair-the-ends.cpp: AC
  wrong/average.cpp: WA
  wrong/int-total.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
