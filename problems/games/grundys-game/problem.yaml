version: 1
title: Grundy's Game
ref: cses-2207
judge: CSES
url: https://cses.fi/problemset/task/2207
difficulty: 4
technique: Sprague-Grundy values with a computed cutoff
tags: [games, sprague-grundy]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, many, top]
  small_size: 40
  max_size: 1000000
tests:
  random-small: {size: 40}
  many-small: {size: 300, shape: many}
  many-medium: {size: 20000, shape: many}
  every-heap-to-5000: {size: 5000, shape: top}
  top-run: {size: 1000000, shape: top}
  wide-max: {size: 1000000, shape: many}
verdicts:
  approaches/lost-heaps.cpp: AC
  approaches/sparse-space.cpp: TLE
  wrong/equal-parts.cpp: WA
  wrong/short-table.cpp: WA
invalid:
  - "0\n"
  - "100001\n1\n"
  - "1\n0\n"
  - "1\n1000001\n"
  - "2\n1\n"
  - "1\n1\n2\n"
