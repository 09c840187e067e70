version: 1
title: Range Updates and Sums
ref: cses-1735
judge: CSES
url: https://cses.fi/problemset/task/1735
difficulty: 4
technique: segment tree with lazy propagation
tags: [range-queries, segment-tree, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, boundaries, short, high, only-additions]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-dense: {size: 40, shape: dense}
  small-extreme: {size: 30, shape: extreme}
  medium-boundaries: {size: 128, shape: boundaries}
  medium-short: {size: 301, shape: short}
  max-random: {size: 200000}
  max-only-additions: {size: 200000, shape: only-additions}
verdicts:
  approaches/affine-maps.cpp: AC
  approaches/loop.cpp: TLE
  wrong/keeps-old-addition.cpp: WA
  wrong/int-pending.cpp: WA
invalid:
  - "0 1\n\n3 1 1\n"
  - "200001 1\n1\n3 1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n3 1 1\n"
  - "1 1\n0\n3 1 1\n"
  - "1 1\n1000001\n3 1 1\n"
  - "2 1\n1 1\n1 0 1 1\n"
  - "2 1\n1 1\n1 2 1 1\n"
  - "2 1\n1 1\n1 1 3 1\n"
  - "2 1\n1 1\n1 1 1 0\n"
  - "2 1\n1 1\n1 1 1 1000001\n"
  - "2 1\n1 1\n2 0 1 1\n"
  - "2 1\n1 1\n2 2 1 1\n"
  - "2 1\n1 1\n2 1 3 1\n"
  - "2 1\n1 1\n2 1 1 0\n"
  - "2 1\n1 1\n2 1 1 1000001\n"
  - "2 1\n1 1\n3 0 1\n"
  - "2 1\n1 1\n3 2 1\n"
  - "2 1\n1 1\n3 1 3\n"
  - "1 1\n1\n4 1 1\n"
