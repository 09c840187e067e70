version: 1
title: Sliding Window Distinct Values
ref: cses-3222
judge: CSES
url: https://cses.fi/problemset/task/3222
difficulty: 2
technique: a count for each value
tags: [sliding-window, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, few-distinct, equal, extreme, narrow, whole, colliding]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-few-distinct: {size: 16, shape: few-distinct}
  small-extreme: {size: 12, shape: extreme}
  max-dense: {size: 200000, shape: dense}
  max-narrow: {size: 200000, shape: narrow}
  max-whole: {size: 200000, shape: whole}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/first-copies.cpp: AC
  approaches/hash-map.cpp: TLE
  wrong/set-of-values.cpp: WA
  wrong/keeps-zero-counts.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
