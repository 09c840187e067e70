version: 1
title: Factory Machines
ref: cses-1620
judge: CSES
url: https://cses.fi/problemset/task/1620
difficulty: 2
technique: binary search on the answer
tags: [binary-search, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, high, low]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 10, shape: random}
  small-dense: {size: 20, shape: dense}
  small-high: {size: 4, shape: high}
  max-random: {size: 200000, shape: random}
  max-high: {size: 200000, shape: high}
  max-low: {size: 200000, shape: low}
  max-extreme: {size: 200000, shape: extreme}
verdicts:
  approaches/estimate-then-heap.cpp: AC
  approaches/one-at-a-time.cpp: TLE
  wrong/count-overflows.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
