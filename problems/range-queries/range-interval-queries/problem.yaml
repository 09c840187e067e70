version: 1
title: Range Interval Queries
ref: cses-3163
judge: CSES
url: https://cses.fi/problemset/task/3163
difficulty: 3
technique: offline sweep over the values with a Fenwick tree
tags: [range-queries, fenwick, offline, sweep-line]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, few-distinct, boundaries, long, sorted]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-few-distinct: {size: 15, shape: few-distinct}
  medium-boundaries: {size: 257, shape: boundaries}
  max-long: {size: 200000, shape: long}
  max-few-distinct: {size: 200000, shape: few-distinct}
verdicts:
  approaches/sweep-positions.cpp: AC
  approaches/scan.cpp: TLE
  wrong/excludes-c.cpp: WA
invalid:
  - "0 1\n\n1 1 1 1\n"
  - "200001 1\n1\n1 1 1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n1 1 1 1\n"
  - "1 1\n0\n1 1 1 1\n"
  - "1 1\n1000000001\n1 1 1 1\n"
  - "2 1\n1 1\n0 1 1 1\n"
  - "2 1\n1 1\n2 1 1 1\n"
  - "2 1\n1 1\n1 3 1 1\n"
  - "2 1\n1 1\n1 1 0 1\n"
  - "2 1\n1 1\n1 1 2 1\n"
  - "2 1\n1 1\n1 1 1 1000000001\n"
