version: 1
title: Movie Festival Queries
ref: cses-1664
judge: CSES
url: https://cses.fi/problemset/task/1664
difficulty: 3
technique: binary lifting over the greedy choice
tags: [range-queries, greedy, binary-lifting, intervals]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, short, touching, extreme, nested, disjoint, equal, staircase]
  small_size: 12
  max_size: 200000
tests:
  hole-1: {size: 526, shape: random, seed: 50342799}
  small-random: {size: 10}
  small-dense: {size: 12, shape: dense}
  small-short: {size: 12, shape: short}
  small-touching: {size: 9, shape: touching}
  small-extreme: {size: 8, shape: extreme}
  small-nested: {size: 6, shape: nested}
  medium-touching: {size: 257, shape: touching}
  max-short: {size: 200000, shape: short}
  max-touching: {size: 200000, shape: touching}
verdicts:
  approaches/shortcuts.cpp: AC
  approaches/one-by-one.cpp: TLE
  wrong/needs-a-break.cpp: WA
  wrong/few-levels.cpp: WA
invalid:
  - "0 1\n1 2\n"
  - "200001 1\n1 2\n1 2\n"
  - "1 0\n1 2\n"
  - "1 1\n0 2\n1 2\n"
  - "1 1\n2 2\n1 2\n"
  - "1 1\n1 1000001\n1 2\n"
  - "1 1\n1 2\n0 2\n"
  - "1 1\n1 2\n2 2\n"
  - "1 1\n1 2\n1 1000001\n"
  - "1 2\n1 2\n1 2\n"
