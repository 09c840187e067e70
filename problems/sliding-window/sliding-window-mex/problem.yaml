version: 1
title: Sliding Window Mex
ref: cses-3219
judge: CSES
url: https://cses.fi/problemset/task/3219
difficulty: 3
technique: an ordered set of the missing values
tags: [sliding-window, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, low, extreme, narrow, colliding, complete, one-missing, disturbed]
  small_size: 40
  max_size: 200000
tests:
  small-low: {size: 20, shape: low}
  small-one-missing: {size: 15, shape: one-missing}
  small-disturbed: {size: 30, shape: disturbed}
  max-complete: {size: 200000, shape: complete}
  max-one-missing: {size: 200000, shape: one-missing}
  max-disturbed: {size: 200000, shape: disturbed}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/last-positions.cpp: AC
  approaches/from-zero.cpp: TLE
  wrong/never-falls.cpp: WA
  wrong/ignores-copies.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n-1\n", "1 1\n1000000001\n", "2 1\n1\n"]
