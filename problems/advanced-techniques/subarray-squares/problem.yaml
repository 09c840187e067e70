version: 1
title: Subarray Squares
ref: cses-2086
judge: CSES
url: https://cses.fi/problemset/task/2086
difficulty: 4
technique: the divide-and-conquer optimisation
tags: [dynamic-programming, prefix-sums, recursion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, few-pieces, one-piece]
  small_size: 14
  max_size: 3000
tests:
  small-dense: {size: 12, shape: dense}
  small-extreme: {size: 14, shape: extreme}
  medium-random: {size: 200}
  max-random: {size: 3000}
  max-extreme: {size: 3000, shape: extreme}
  max-few-pieces: {size: 3000, shape: few-pieces}
  max-one-piece: {size: 3000, shape: one-piece}
verdicts:
  approaches/convex-hull-trick.cpp: AC
  approaches/every-cut.cpp: TLE
  wrong/doubles.cpp: WA
  wrong/cheapest-join.cpp: WA
invalid: ["0 1\n\n", "3001 1\n1\n", "1 0\n1\n", "1 2\n1\n", "1 1\n0\n", "1 1\n100001\n", "2 1\n1\n"]
