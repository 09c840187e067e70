version: 1
title: Visible Buildings Queries
ref: cses-3304
judge: CSES
url: https://cses.fi/problemset/task/3304
difficulty: 3
technique: offline monotonic stack and binary search
tags: [range-queries, stack, offline, binary-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-distinct, extreme, reversed, wandering, sorted]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-few-distinct: {size: 20, shape: few-distinct}
  small-extreme: {size: 12, shape: extreme}
  small-reversed: {size: 8, shape: reversed}
  medium-wandering: {size: 300, shape: wandering}
  max-sorted: {size: 200000, shape: sorted}
  max-wandering: {size: 200000, shape: wandering}
verdicts:
  approaches/depths.cpp: AC
  approaches/hops.cpp: TLE
  wrong/sees-equal.cpp: WA
invalid:
  - "0 1\n\n1 1\n"
  - "100001 1\n1\n1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n1 1\n"
  - "1 1\n0\n1 1\n"
  - "1 1\n1000000001\n1 1\n"
  - "2 1\n1 1\n0 1\n"
  - "2 1\n1 1\n2 1\n"
  - "2 1\n1 1\n1 3\n"
