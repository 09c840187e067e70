version: 1
title: Distinct Values Queries
ref: cses-1734
judge: CSES
url: https://cses.fi/problemset/task/1734
difficulty: 3
technique: offline sweep that marks last occurrences
tags: [range-queries, fenwick, offline]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, few-distinct, wandering, long, colliding]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-few-distinct: {size: 16, shape: few-distinct}
  medium-wandering: {size: 257, shape: wandering}
  max-long: {size: 200000, shape: long}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/count-repeats.cpp: AC
  approaches/hash-map.cpp: TLE
  approaches/set-per-range.cpp: TLE
  wrong/first-occurrences.cpp: WA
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
