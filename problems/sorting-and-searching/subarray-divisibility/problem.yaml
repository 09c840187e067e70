version: 1
title: Subarray Divisibility
ref: cses-1662
judge: CSES
url: https://cses.fi/problemset/task/1662
difficulty: 2
technique: equal remainders of prefix sums
tags: [prefix-sums, modular-arithmetic, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, extreme, high, low, multiples]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 15, shape: dense}
  small-low: {size: 7, shape: low}
  small-high: {size: 11, shape: high}
  small-multiples: {size: 6, shape: multiples}
  max-random: {size: 200000, shape: random}
  max-low: {size: 200000, shape: low}
  max-multiples: {size: 200000, shape: multiples}
verdicts:
  approaches/every-subarray.cpp: TLE
  approaches/sorted-remainders.cpp: AC
  wrong/negative-remainder.cpp: WA
  wrong/int-count.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n-1000000001\n", "1\n1000000001\n"]
