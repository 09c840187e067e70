version: 1
title: Advertisement
ref: cses-1142
judge: CSES
url: https://cses.fi/problemset/task/1142
difficulty: 3
technique: largest rectangle in a histogram
tags: [stack, amortisation, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, equal, sorted, reversed, organ-pipe]
  small_size: 30
  max_size: 200000
tests:
  small-dense: {size: 20, shape: dense}
  small-sorted: {size: 9, shape: sorted}
  small-reversed: {size: 9, shape: reversed}
  small-extreme: {size: 14, shape: extreme}
  max-random: {size: 200000}
  max-high: {size: 200000, shape: high}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
verdicts:
  approaches/tallest-first.cpp: AC
  approaches/walk-outwards.cpp: TLE
  wrong/int-area.cpp: WA
  wrong/no-final-wall.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
