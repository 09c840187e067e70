version: 1
title: Sliding Window Median
ref: cses-1076
judge: CSES
url: https://cses.fi/problemset/task/1076
difficulty: 3
technique: the k-th smallest value in a Fenwick tree of counts
tags: [sliding-window, fenwick, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, few-distinct, equal, extreme, sorted, zigzag, narrow, whole]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-few-distinct: {size: 16, shape: few-distinct}
  small-extreme: {size: 12, shape: extreme}
  max-random: {size: 200000}
  max-few-distinct: {size: 200000, shape: few-distinct}
  max-zigzag: {size: 200000, shape: zigzag}
  max-narrow: {size: 200000, shape: narrow}
verdicts:
  approaches/two-halves.cpp: AC
  approaches/select-each.cpp: TLE
  wrong/upper-median.cpp: WA
  wrong/erases-all-copies.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
