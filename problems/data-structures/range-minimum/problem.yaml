version: 1
title: Range Minimum
ref: yosupo-staticrmq
judge: Library Checker
url: https://judge.yosupo.jp/problem/staticrmq
difficulty: 2
technique: sparse table
tags: [data-structures, sparse-table, range-queries]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, boundaries, peak, long, high, extreme]
  small_size: 300
  max_size: 500000
tests:
  small-random: {size: 40}
  small-boundaries: {size: 128, shape: boundaries}
  small-peak: {size: 129, shape: peak}
  medium-random: {size: 3000}
  max-long: {size: 500000, shape: long}
  max-mixed-lengths: {size: 500000, shape: boundaries}
  max-peak: {size: 500000, shape: peak}
  small-extreme: {size: 40, shape: extreme}
verdicts:
  approaches/monotone-stack.cpp: AC
  approaches/scan.cpp: TLE
  wrong/closed-range.cpp: WA
  wrong/small-infinity.cpp: WA
invalid:
  - "0 1\n\n0 1\n"
  - "500001 1\n0\n0 1\n"
  - "1 0\n0\n"
  - "1 500001\n0\n0 1\n"
  - "1 1\n-1\n0 1\n"
  - "1 1\n1000000001\n0 1\n"
  - "2 1\n0\n0 1\n"
  - "2 1\n0 0\n-1 1\n"
  - "2 1\n0 0\n1 1\n"
  - "2 1\n0 0\n1 0\n"
  - "2 1\n0 0\n0 3\n"
  - "2 2\n0 0\n0 2\n"
