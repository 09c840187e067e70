version: 1
title: Two Array Average
ref: cses-3361
judge: CSES
url: https://cses.fi/problemset/task/3361
difficulty: 3
technique: binary search on the average
tags: [binary-search, prefix-sums, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, low, extreme, sorted, organ-pipe, dilution]
  small_size: 40
  max_size: 100000
tests:
  small-dense: {size: 20, shape: dense}
  small-extreme: {size: 12, shape: extreme}
  small-sorted: {size: 8, shape: sorted}
  small-dilution: {size: 40, shape: dilution}
  max-sorted: {size: 100000, shape: sorted}
  max-organ-pipe: {size: 100000, shape: organ-pipe}
  max-dilution: {size: 100000, shape: dilution}
verdicts:
  approaches/exact-ratio.cpp: AC
  approaches/every-pair.cpp: TLE
  wrong/each-by-itself.cpp: WA
  wrong/empty-prefix.cpp: WA
  wrong/thirty-halvings.cpp: WA
invalid: ["0\n\n\n", "100001\n1\n1\n", "1\n1\n", "1\n0\n1\n", "1\n1\n1000000001\n", "2\n1 1\n1\n"]
