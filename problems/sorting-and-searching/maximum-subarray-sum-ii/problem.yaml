version: 1
title: Maximum Subarray Sum II
ref: cses-1644
judge: CSES
url: https://cses.fi/problemset/task/1644
difficulty: 3
technique: sliding minimum of prefix sums
tags: [prefix-sums, sliding-window, queue, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, extreme, high, low, sorted, reversed, narrow]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-high: {size: 12, shape: high}
  small-low: {size: 12, shape: low}
  small-narrow: {size: 40, shape: narrow}
  max-random: {size: 200000, shape: random}
  max-high: {size: 200000, shape: high}
  max-low: {size: 200000, shape: low}
  max-narrow: {size: 200000, shape: narrow}
verdicts:
  approaches/every-subarray.cpp: TLE
  approaches/range-minimum.cpp: AC
  wrong/misses-length-b.cpp: WA
  wrong/starts-too-high.cpp: WA
invalid: ["0 1 1\n\n", "200001 1 1\n1\n", "1 0 1\n1\n", "2 2 1\n1 1\n", "2 1 3\n1 1\n", "1 1 1\n-1000000001\n", "1 1 1\n1000000001\n", "2 1 1\n1\n"]
