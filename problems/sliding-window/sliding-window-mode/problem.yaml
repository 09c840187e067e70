version: 1
title: Sliding Window Mode
ref: cses-3224
judge: CSES
url: https://cses.fi/problemset/task/3224
difficulty: 3
technique: the maximum of changing counts
tags: [sliding-window, segment-tree, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, few-distinct, equal, extreme, sorted, narrow, whole, colliding]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 30, shape: dense}
  small-few-distinct: {size: 24, shape: few-distinct}
  small-extreme: {size: 12, shape: extreme}
  max-dense: {size: 200000, shape: dense}
  max-few-distinct: {size: 200000, shape: few-distinct}
  max-sorted: {size: 200000, shape: sorted}
  max-narrow: {size: 200000, shape: narrow}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/lazy-heap.cpp: AC
  approaches/scan-counts.cpp: TLE
  wrong/only-new-value.cpp: WA
  wrong/largest-on-ties.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
