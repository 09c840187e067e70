version: 1
title: Distinct Values Queries II
ref: cses-3356
judge: CSES
url: https://cses.fi/problemset/task/3356
difficulty: 4
technique: segment tree of previous occurrences
tags: [range-queries, segment-tree, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, short, dense, extreme, few-distinct, one-pair, boundaries, colliding]
  small_size: 40
  max_size: 200000
tests:
  small-short: {size: 30, shape: short}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-few-distinct: {size: 16, shape: few-distinct}
  small-one-pair: {size: 30, shape: one-pair}
  medium-dense: {size: 400, shape: dense}
  max-one-pair: {size: 200000, shape: one-pair}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/offline-successors.cpp: AC
  approaches/hash-map.cpp: TLE
  approaches/set-per-range.cpp: TLE
  wrong/stale-successor.cpp: WA
  wrong/misses-first.cpp: WA
invalid:
  - "0 1\n\n2 1 1\n"
  - "200001 1\n1\n2 1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n2 1 1\n"
  - "1 1\n0\n2 1 1\n"
  - "1 1\n1000000001\n2 1 1\n"
  - "2 1\n1 1\n1 0 1\n"
  - "2 1\n1 1\n1 3 1\n"
  - "2 1\n1 1\n1 1 0\n"
  - "2 1\n1 1\n1 1 1000000001\n"
  - "2 1\n1 1\n2 0 1\n"
  - "2 1\n1 1\n2 2 1\n"
  - "2 1\n1 1\n2 1 3\n"
  - "1 1\n1\n4 1 1\n"
