version: 1
title: Sum of Two Values
ref: cses-1640
judge: CSES
url: https://cses.fi/problemset/task/1640
difficulty: 2
technique: two pointers on the sorted values
tags: [sorting, two-pointers, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, no-pair, one-pair, colliding, colliding-reserved]
  small_size: 40
  max_size: 200000
tests:
  hole-1: {size: 573, shape: one-pair, seed: 535800806}
  small-dense: {size: 10, shape: dense}
  small-no-pair: {size: 10, shape: no-pair}
  small-one-pair: {size: 30, shape: one-pair}
  max-no-pair: {size: 200000, shape: no-pair}
  max-one-pair: {size: 200000, shape: one-pair}
  max-equal: {size: 200000, shape: equal}
  max-colliding: {size: 200000, shape: colliding}
  max-colliding-reserved: {size: 200000, shape: colliding-reserved}
verdicts:
  approaches/ordered-map.cpp: AC
  approaches/hash-map.cpp: TLE
  wrong/same-position-twice.cpp: WA
invalid: ["0 2\n\n", "200001 2\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 2\n0\n", "1 2\n1000000001\n", "2 2\n1\n"]
