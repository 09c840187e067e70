version: 1
title: Point in Polygon
ref: cses-2192
judge: CSES
url: https://cses.fi/problemset/task/2192
difficulty: 3
technique: ray casting with half-open edges
tags: [geometry, polygons, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, sliver, skyline, spiral]
  small_size: 40
  max_size: 1000
tests:
  small-random: {size: 20}
  small-lattice: {size: 30, shape: lattice}
  small-skyline: {size: 41, shape: skyline}
  small-sliver: {size: 25, shape: sliver}
  max-random: {size: 1000}
  max-lattice: {size: 1000, shape: lattice}
  max-sliver: {size: 1000, shape: sliver}
  max-skyline: {size: 1000, shape: skyline}
  max-spiral: {size: 1000, shape: spiral}
verdicts:
  wrong/both-ends.cpp: WA
  wrong/whole-line.cpp: WA
  wrong/double-cross.cpp: WA
invalid: ["2 1\n0 0\n1 1\n0 0\n", "1001 1\n0 0\n", "3 0\n0 0\n1 0\n0 1\n", "3 1001\n0 0\n1 0\n0 1\n", "4 1\n0 0\n2 2\n2 0\n0 2\n1 1\n", "3 1\n0 0\n1 0\n0 1\n1000000001 0\n"]
