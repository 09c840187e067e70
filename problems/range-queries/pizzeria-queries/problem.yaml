version: 1
title: Pizzeria Queries
ref: cses-2206
judge: CSES
url: https://cses.fi/problemset/task/2206
difficulty: 3
technique: two segment trees, one for each direction
tags: [range-queries, segment-tree]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, high, wandering, reversed, long, sorted]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 15}
  small-dense: {size: 32, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-high: {size: 12, shape: high}
  medium-wandering: {size: 257, shape: wandering}
  small-reversed: {size: 9, shape: reversed}
  max-long: {size: 200000, shape: long}
  max-dense: {size: 200000, shape: dense}
verdicts:
  approaches/delivered-to-ends.cpp: AC
  approaches/scan.cpp: TLE
  wrong/whole-street.cpp: WA
  wrong/small-infinity.cpp: WA
invalid:
  - "0 1\n\n2 1\n"
  - "200001 1\n1\n2 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n2 1\n"
  - "1 1\n0\n2 1\n"
  - "1 1\n1000000001\n2 1\n"
  - "2 1\n1 1\n1 0 1\n"
  - "2 1\n1 1\n1 3 1\n"
  - "2 1\n1 1\n1 1 0\n"
  - "2 1\n1 1\n1 1 1000000001\n"
  - "2 1\n1 1\n2 0\n"
  - "2 1\n1 1\n2 3\n"
  - "1 1\n1\n4 1\n"
