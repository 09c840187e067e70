version: 1
title: Food Division
ref: cses-1189
judge: CSES
url: https://cses.fi/problemset/task/1189
difficulty: 3
technique: the median of the prefix sums
tags: [prefix-sums, sorting, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, wide, extreme, halves]
  small_size: 20
  max_size: 200000
tests:
  small-random: {size: 9}
  small-dense: {size: 12, shape: dense}
  small-extreme: {size: 15, shape: extreme}
  medium-wide: {size: 100, shape: wide}
  max-random: {size: 200000}
  max-extreme: {size: 199999, shape: extreme}
  max-halves: {size: 200000, shape: halves}
verdicts:
  approaches/search-the-flow.cpp: AC
  approaches/try-each-gap.cpp: TLE
  wrong/mean.cpp: WA
  wrong/int-prefix.cpp: WA
invalid: ["0\n\n\n", "200001\n1\n1\n", "1\n1\n2\n", "2\n-1 1\n0 0\n", "2\n1000000 1\n1000001 0\n"]
