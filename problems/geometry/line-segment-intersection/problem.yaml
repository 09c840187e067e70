version: 1
title: Line Segment Intersection
ref: cses-2190
judge: CSES
url: https://cses.fi/problemset/task/2190
difficulty: 2
technique: sides of a line, and bounding boxes
tags: [geometry, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [lattice, corners, collinear, sliver, touching, nudged, mixed]
  small_size: 30
  max_size: 100000
tests:
  small-lattice: {size: 40}
  small-collinear: {size: 12, shape: collinear}
  small-sliver: {size: 20, shape: sliver}
  small-touching: {size: 12, shape: touching}
  small-nudged: {size: 12, shape: nudged}
  max-corners: {size: 100000, shape: corners}
  max-mixed: {size: 100000, shape: mixed}
verdicts:
  wrong/no-boxes.cpp: WA
  wrong/product-overflow.cpp: WA
  wrong/double-sides.cpp: WA
invalid: ["0\n", "100001\n0 0 1 1 2 2 3 3\n", "1\n1 1 1 1 2 2 3 3\n", "1\n0 0 1 1 2 2 2 2\n", "1\n0 0 1 1 2 2 3 1000000001\n", "1\n0 0 1 1 2 2\n"]
