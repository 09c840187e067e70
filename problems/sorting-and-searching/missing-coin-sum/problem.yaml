version: 1
title: Missing Coin Sum
ref: cses-2183
judge: CSES
url: https://cses.fi/problemset/task/2183
difficulty: 2
technique: grow the range of payable sums
tags: [sorting, greedy, invariant, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, low, extreme, gapless, one-gap]
  small_size: 14
  max_size: 200000
tests:
  small-dense: {size: 10, shape: dense}
  small-one-gap: {size: 14, shape: one-gap}
  small-gapless: {size: 70, shape: gapless}
  max-gapless: {size: 200000, shape: gapless}
  max-one-gap: {size: 200000, shape: one-gap}
  max-dense: {size: 200000, shape: dense}
verdicts:
  approaches/fixed-point.cpp: AC
  wrong/int-total.cpp: WA
  wrong/stops-too-early.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
