version: 1
title: Point Location Test
ref: cses-2189
judge: CSES
url: https://cses.fi/problemset/task/2189
difficulty: 1
technique: sign of a cross product
tags: [geometry, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, collinear, sliver, mixed]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 20}
  small-corners: {size: 12, shape: corners}
  small-collinear: {size: 15, shape: collinear}
  small-sliver: {size: 15, shape: sliver}
  max-corners: {size: 100000, shape: corners}
  max-mixed: {size: 100000, shape: mixed}
verdicts:
  wrong/int-product.cpp: WA
  wrong/double-product.cpp: WA
invalid: ["0\n", "100001\n0 0 1 1 2 2\n", "1\n1 1 1 1 2 2\n", "1\n0 0 1 1 2 1000000001\n", "1\n-1000000001 0 1 1 2 2\n", "2\n0 0 1 1 2 2\n"]
