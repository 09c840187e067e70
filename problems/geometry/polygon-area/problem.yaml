version: 1
title: Polygon Area
ref: cses-2191
judge: CSES
url: https://cses.fi/problemset/task/2191
difficulty: 2
technique: shoelace formula
tags: [geometry, polygons, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, sliver, skyline, spiral]
  small_size: 30
  max_size: 1000
tests:
  small-random: {size: 9}
  small-lattice: {size: 14, shape: lattice}
  small-sliver: {size: 3, shape: sliver}
  small-skyline: {size: 13, shape: skyline}
  small-spiral: {size: 30, shape: spiral}
  max-random: {size: 1000}
  max-corners: {size: 1000, shape: corners}
  max-sliver: {size: 1000, shape: sliver}
  max-spiral: {size: 1000, shape: spiral}
verdicts:
  wrong/signed-area.cpp: WA
  wrong/unsigned-triangles.cpp: WA
  wrong/double-sum.cpp: WA
invalid: ["2\n0 0\n1 1\n", "1001\n0 0\n", "3\n0 0\n1 1\n2 2\n", "4\n0 0\n2 2\n2 0\n0 2\n", "3\n0 0\n1 0\n0 1000000001\n", "4\n0 0\n1 0\n0 1\n0 0\n"]
