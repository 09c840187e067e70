version: 1
title: Subarray Sums I
ref: cses-1660
judge: CSES
url: https://cses.fi/problemset/task/1660
difficulty: 2
technique: sliding window on positive values
tags: [two-pointers, sliding-window, prefix-sums]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, low, colliding]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 15, shape: dense}
  small-low: {size: 30, shape: low}
  small-extreme: {size: 10, shape: extreme}
  max-random: {size: 200000, shape: random}
  max-low: {size: 200000, shape: low}
  max-extreme: {size: 200000, shape: extreme}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/search-prefix-sums.cpp: AC
  approaches/hash-set.cpp: TLE
  wrong/restarts-after-match.cpp: WA
  wrong/int-prefix-sums.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
