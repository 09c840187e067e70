version: 1
title: All Manhattan Distances
ref: cses-3411
judge: CSES
url: https://cses.fi/problemset/task/3411
difficulty: 2
technique: prefix sums over each sorted coordinate
tags: [geometry, sorting, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, collinear, sliver]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-lattice: {size: 20, shape: lattice}
  small-corners: {size: 10, shape: corners}
  max-corners: {size: 200000, shape: corners}
  max-lattice: {size: 200000, shape: lattice}
  max-random: {size: 200000}
verdicts:
  approaches/gaps.cpp: AC
  approaches/all-pairs.cpp: TLE
  wrong/unsigned-total.cpp: WA
  wrong/double-total.cpp: WA
invalid: ["0\n", "200001\n0 0\n", "2\n1 1\n1 1\n", "1\n1000000001 0\n", "1\n0 -1000000001\n"]
