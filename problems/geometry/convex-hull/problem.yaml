version: 1
title: Convex Hull
ref: cses-2195
judge: CSES
url: https://cses.fi/problemset/task/2195
difficulty: 3
technique: Andrew's monotone chain
tags: [geometry, convex-hull, stack, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, collinear, sliver, arcs, frame]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-lattice: {size: 30, shape: lattice}
  small-corners: {size: 20, shape: corners}
  small-collinear: {size: 8, shape: collinear}
  small-sliver: {size: 25, shape: sliver}
  max-arcs: {size: 200000, shape: arcs}
  max-collinear: {size: 200000, shape: collinear}
  max-frame: {size: 200000, shape: frame}
  max-sliver: {size: 200000, shape: sliver}
verdicts:
  approaches/quickhull.cpp: AC
  approaches/gift-wrapping.cpp: TLE
  wrong/corners-only.cpp: WA
  wrong/double-turn.cpp: WA
invalid: ["2\n0 0\n1 1\n", "200001\n0 0\n", "3\n0 0\n1 1\n2 2\n", "4\n0 0\n1 0\n0 1\n0 0\n", "3\n0 0\n1 0\n0 1000000001\n"]
