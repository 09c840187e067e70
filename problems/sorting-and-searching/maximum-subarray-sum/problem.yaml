version: 1
title: Maximum Subarray Sum
ref: cses-1643
judge: CSES
url: https://cses.fi/problemset/task/1643
difficulty: 2
technique: best sum that ends at each position
tags: [dynamic-programming, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, high, low, extreme, sorted]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 20, shape: dense}
  small-high: {size: 5, shape: high}
  small-extreme: {size: 12, shape: extreme}
  max-random: {size: 200000, shape: random}
  max-high: {size: 200000, shape: high}
  max-low: {size: 200000, shape: low}
verdicts:
  approaches/every-subarray.cpp: TLE
  approaches/lowest-prefix.cpp: AC
  wrong/allows-empty.cpp: WA
  wrong/int-sum.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n-1000000001\n", "1\n1000000001\n"]
