version: 1
title: Game Routes
ref: cses-1681
judge: CSES
url: https://cses.fi/problemset/task/1681
difficulty: 2
technique: counting paths in topological order
tags: [graphs, dynamic-programming, topological-order, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, deep, inner-ends, dead-end, modulus]
  small_size: 16
  max_size: 100000
tests:
  small-random: {size: 8}
  small-deep: {size: 14, shape: deep}
  small-inner-ends: {size: 16, shape: inner-ends}
  exactly-the-modulus: {size: 31, shape: modulus}
  max-random: {size: 100000}
  max-deep: {size: 100000, shape: deep}
  max-inner-ends: {size: 100000, shape: inner-ends}
  max-dead-end: {size: 100000, shape: dead-end}
verdicts:
  approaches/memoised.cpp: AC
  approaches/zero-means-unknown.cpp: TLE
  wrong/queue-from-one.cpp: WA
  wrong/late-modulus.cpp: WA
invalid: ["2 0\n", "1 1\n1 1\n", "100001 1\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "2 2\n1 2\n2 1\n"]
