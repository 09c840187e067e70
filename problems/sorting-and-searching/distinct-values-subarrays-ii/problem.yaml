version: 1
title: Distinct Values Subarrays II
ref: cses-2428
judge: CSES
url: https://cses.fi/problemset/task/2428
difficulty: 3
technique: sliding window with a count for each value
tags: [two-pointers, sliding-window, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, distinct, few-distinct, extreme, recurring, colliding, colliding-reserved, colliding-distinct]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-few-distinct: {size: 20, shape: few-distinct}
  small-recurring: {size: 14, shape: recurring}
  max-dense: {size: 200000, shape: dense}
  max-distinct: {size: 200000, shape: distinct}
  max-equal: {size: 200000, shape: equal}
  max-colliding: {size: 200000, shape: colliding}
  max-colliding-distinct: {size: 200000, shape: colliding-distinct}
verdicts:
  approaches/last-copies.cpp: AC
  approaches/hash-map.cpp: TLE
  wrong/drops-one.cpp: WA
  wrong/int-count.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
