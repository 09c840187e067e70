version: 1
title: Range Xor Queries
ref: cses-1650
judge: CSES
url: https://cses.fi/problemset/task/1650
difficulty: 1
technique: prefix xors
tags: [range-queries, prefix-sums, bits]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-distinct, extreme, short, boundaries, long]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 15}
  small-few-distinct: {size: 20, shape: few-distinct}
  small-extreme: {size: 12, shape: extreme}
  small-short: {size: 30, shape: short}
  medium-boundaries: {size: 129, shape: boundaries}
  max-long: {size: 200000, shape: long}
  max-random: {size: 200000}
verdicts:
  approaches/segment-tree.cpp: AC
  approaches/scan.cpp: TLE
  wrong/subtracts.cpp: WA
invalid:
  - "0 1\n\n1 1\n"
  - "200001 1\n1\n1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n1 1\n"
  - "1 1\n0\n1 1\n"
  - "1 1\n1000000001\n1 1\n"
  - "2 1\n1 1\n0 1\n"
  - "2 1\n1 1\n2 1\n"
  - "2 1\n1 1\n1 3\n"
