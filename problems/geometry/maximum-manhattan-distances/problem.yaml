version: 1
title: Maximum Manhattan Distances
ref: cses-3410
judge: CSES
url: https://cses.fi/problemset/task/3410
difficulty: 2
technique: rotation by 45 degrees
tags: [geometry, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, collinear, sliver, growing]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-growing: {size: 30, shape: growing}
  small-corners: {size: 10, shape: corners}
  small-collinear: {size: 8, shape: collinear}
  max-corners: {size: 200000, shape: corners}
  max-growing: {size: 200000, shape: growing}
verdicts:
  approaches/nearest-to-corners.cpp: AC
  approaches/all-pairs.cpp: TLE
  wrong/int-distance.cpp: WA
  wrong/from-zero.cpp: WA
  wrong/bounding-box.cpp: WA
invalid: ["0\n", "200001\n0 0\n", "2\n1 1\n1 1\n", "1\n1000000001 0\n", "1\n0 -1000000001\n"]
