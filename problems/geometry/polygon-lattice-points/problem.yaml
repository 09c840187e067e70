version: 1
title: Polygon Lattice Points
ref: cses-2193
judge: CSES
url: https://cses.fi/problemset/task/2193
difficulty: 3
technique: Pick's theorem
tags: [geometry, polygons, number-theory]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, sliver, skyline, spiral]
  small_size: 25
  max_size: 100000
tests:
  small-random: {size: 9}
  small-lattice: {size: 14, shape: lattice}
  small-corners: {size: 12, shape: corners}
  small-skyline: {size: 13, shape: skyline}
  small-sliver: {size: 7, shape: sliver}
  small-spiral: {size: 30, shape: spiral}
  max-random: {size: 100000}
  max-corners: {size: 100000, shape: corners}
  max-spiral: {size: 100000, shape: spiral}
verdicts:
  approaches/columns.cpp: AC
  wrong/int-boundary.cpp: WA
  wrong/double-area.cpp: WA
  wrong/signed-area.cpp: WA
invalid: ["2\n0 0\n1 1\n", "100001\n0 0\n", "3\n0 0\n1 1\n2 2\n", "5\n0 0\n4 0\n4 2\n2 0\n0 2\n", "3\n0 0\n1 0\n-1000000001 1\n"]
