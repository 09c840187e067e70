version: 1
title: Distinct Values Sum
ref: cses-3150
judge: CSES
url: https://cses.fi/problemset/task/3150
difficulty: 2
technique: the contribution of each first copy
tags: [combinatorics, sorting, sequences, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, distinct, extreme, recurring, colliding, colliding-reserved]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-equal: {size: 4, shape: equal}
  small-distinct: {size: 7, shape: distinct}
  small-extreme: {size: 14, shape: extreme}
  max-distinct: {size: 200000, shape: distinct}
  max-recurring: {size: 200000, shape: recurring}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/count-the-gaps.cpp: AC
  approaches/hash-map.cpp: TLE
  wrong/int-product.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
