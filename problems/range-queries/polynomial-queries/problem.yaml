version: 1
title: Polynomial Queries
ref: cses-1736
judge: CSES
url: https://cses.fi/problemset/task/1736
difficulty: 4
technique: lazy propagation of linear functions
tags: [range-queries, segment-tree, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, high, extreme, boundaries, short, high-updates]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-high: {size: 12, shape: high}
  small-extreme: {size: 30, shape: extreme}
  medium-boundaries: {size: 128, shape: boundaries}
  medium-short: {size: 301, shape: short}
  max-random: {size: 200000}
  max-high-updates: {size: 200000, shape: high-updates}
verdicts:
  approaches/three-fenwicks.cpp: AC
  approaches/loop.cpp: TLE
  wrong/counts-from-one.cpp: WA
  wrong/int-offsets.cpp: WA
invalid:
  - "0 1\n\n2 1 1\n"
  - "200001 1\n1\n2 1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n2 1 1\n"
  - "1 1\n0\n2 1 1\n"
  - "1 1\n1000001\n2 1 1\n"
  - "2 1\n1 1\n1 0 1\n"
  - "2 1\n1 1\n1 2 1\n"
  - "2 1\n1 1\n1 1 3\n"
  - "2 1\n1 1\n2 0 1\n"
  - "2 1\n1 1\n2 2 1\n"
  - "2 1\n1 1\n2 1 3\n"
  - "1 1\n1\n4 1 1\n"
