version: 1
title: Distinct Values Subarrays
ref: cses-3420
judge: CSES
url: https://cses.fi/problemset/task/3420
difficulty: 2
technique: count the starts for each end
tags: [two-pointers, sliding-window, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, distinct, extreme, recurring, rare-repeats, colliding, colliding-reserved, colliding-distinct]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-equal: {size: 4, shape: equal}
  small-distinct: {size: 7, shape: distinct}
  small-recurring: {size: 14, shape: recurring}
  max-distinct: {size: 200000, shape: distinct}
  max-recurring: {size: 200000, shape: recurring}
  max-colliding: {size: 200000, shape: colliding}
  max-colliding-distinct: {size: 200000, shape: colliding-distinct}
verdicts:
  approaches/window-set.cpp: AC
  approaches/hash-map.cpp: TLE
  wrong/int-count.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
