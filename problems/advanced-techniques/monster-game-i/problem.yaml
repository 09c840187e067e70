version: 1
title: Monster Game I
ref: cses-2084
judge: CSES
url: https://cses.fi/problemset/task/2084
difficulty: 4
technique: the convex hull trick with a deque
tags: [dynamic-programming, convex-hull]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, magnitudes, convex, extreme]
  small_size: 13
  max_size: 200000
tests:
  small-ties: {size: 12, shape: ties}
  small-extreme: {size: 10, shape: extreme}
  small-magnitudes: {size: 16, shape: magnitudes}
  medium-magnitudes: {size: 200, shape: magnitudes}
  medium-convex: {size: 200, shape: convex}
  max-random: {size: 200000}
  max-magnitudes: {size: 200000, shape: magnitudes}
  max-convex: {size: 200000, shape: convex}
verdicts:
  approaches/li-chao-tree.cpp: AC
  approaches/every-pair.cpp: TLE
  wrong/keeps-hidden-lines.cpp: WA
  wrong/32-bit-product.cpp: WA
invalid: ["0 1\n\n\n", "200001 1\n1\n1\n", "1 0\n1\n1\n", "1 1000001\n1\n1\n", "1 1\n0\n1\n", "1 1\n1000001\n1\n", "1 1\n1\n0\n", "1 1\n1\n2\n", "2 5\n2 1\n1 1\n", "2 5\n1 1\n1 2\n"]
