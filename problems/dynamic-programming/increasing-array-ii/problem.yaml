version: 1
title: Increasing Array II
ref: cses-2132
judge: CSES
url: https://cses.fi/problemset/task/2132
difficulty: 4
technique: slope trick
tags: [dynamic-programming, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, reversed, organ-pipe, zigzag, noisy-climb]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-dense: {size: 20, shape: dense}
  small-extreme: {size: 30, shape: extreme}
  small-noisy-climb: {size: 40, shape: noisy-climb}
  max-random: {size: 200000}
  max-reversed: {size: 200000, shape: reversed}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
  max-noisy-climb: {size: 200000, shape: noisy-climb}
verdicts:
  approaches/split-by-value.cpp: AC
  approaches/table-of-values.cpp: TLE
  wrong/one-copy.cpp: WA
  wrong/int-cost.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "1\n0\n", "1\n1000000001\n", "2\n1\n"]
