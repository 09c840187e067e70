version: 1
title: Point Add Range Sum
ref: yosupo-point_add_range_sum
judge: Library Checker
url: https://judge.yosupo.jp/problem/point_add_range_sum
difficulty: 2
technique: Fenwick tree
tags: [data-structures, fenwick, prefix-sums]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, boundaries, long, high]
  small_size: 300
  max_size: 500000
tests:
  small-random: {size: 40}
  small-boundaries: {size: 128, shape: boundaries}
  medium-random: {size: 3000}
  medium-boundaries: {size: 4097, shape: boundaries}
  max-boundaries: {size: 500000, shape: boundaries}
  max-long: {size: 500000, shape: long}
  small-high: {size: 30, shape: high}
verdicts:
  approaches/blocks.cpp: AC
  approaches/prefix-table.cpp: TLE
  wrong/assigns.cpp: WA
  wrong/int-sums.cpp: WA
invalid:
  - "0 1\n\n1 0 1\n"
  - "500001 1\n0\n1 0 1\n"
  - "1 0\n0\n"
  - "1 500001\n0\n1 0 1\n"
  - "1 1\n-1\n1 0 1\n"
  - "1 1\n1000000001\n1 0 1\n"
  - "1 1\n0\n2 0 1\n"
  - "1 1\n0\n0 -1 1\n"
  - "1 1\n0\n0 1 1\n"
  - "1 1\n0\n0 0 -1\n"
  - "1 1\n0\n0 0 1000000001\n"
  - "2 1\n0 0\n1 -1 1\n"
  - "2 1\n0 0\n1 1 1\n"
  - "2 1\n0 0\n1 0 3\n"
  - "2 2\n0 0\n1 0 2\n"
