version: 1
title: Distinct Values Splits
ref: cses-3190
judge: CSES
url: https://cses.fi/problemset/task/3190
difficulty: 3
technique: a table with prefix sums over a sliding window
tags: [dynamic-programming, prefix-sums, sliding-window, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, distinct, extreme, few-distinct, recurring, rare-repeats, colliding]
  small_size: 14
  max_size: 200000
tests:
  small-dense: {size: 16, shape: dense}
  small-equal: {size: 4, shape: equal}
  small-extreme: {size: 15, shape: extreme}
  medium-few-distinct: {size: 300, shape: few-distinct}
  max-rare-repeats: {size: 200000, shape: rare-repeats}
  max-recurring: {size: 200000, shape: recurring}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/spread-forwards.cpp: AC
  approaches/add-each-start.cpp: TLE
  approaches/hash-map.cpp: TLE
  wrong/negative-remainder.cpp: WA
  wrong/start-moves-back.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
