version: 1
title: Sliding Window Cost
ref: cses-1077
judge: CSES
url: https://cses.fi/problemset/task/1077
difficulty: 3
technique: counts and sums on either side of the median
tags: [sliding-window, fenwick, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, few-distinct, equal, extreme, sorted, zigzag, narrow, whole]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-few-distinct: {size: 16, shape: few-distinct}
  small-extreme: {size: 22, shape: extreme}
  max-random: {size: 200000}
  max-extreme: {size: 200000, shape: extreme}
  max-narrow: {size: 200000, shape: narrow}
  max-whole: {size: 200000, shape: whole}
verdicts:
  approaches/two-halves.cpp: AC
  approaches/select-each.cpp: TLE
  wrong/uses-mean.cpp: WA
  wrong/int-product.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
