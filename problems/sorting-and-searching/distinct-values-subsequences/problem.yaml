version: 1
title: Distinct Values Subsequences
ref: cses-3421
judge: CSES
url: https://cses.fi/problemset/task/3421
difficulty: 2
technique: one independent choice for each value
tags: [combinatorics, sorting, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, distinct, extreme, colliding, colliding-reserved]
  small_size: 14
  max_size: 200000
tests:
  small-dense: {size: 14, shape: dense}
  small-equal: {size: 5, shape: equal}
  small-distinct: {size: 30, shape: distinct}
  medium-dense: {size: 100, shape: dense}
  max-distinct: {size: 200000, shape: distinct}
  max-dense: {size: 200000, shape: dense}
  max-equal: {size: 200000, shape: equal}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/running-count.cpp: AC
  approaches/hash-map.cpp: TLE
  wrong/int-product.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
