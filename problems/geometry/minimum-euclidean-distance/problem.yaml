version: 1
title: Minimum Euclidean Distance
ref: cses-2194
judge: CSES
url: https://cses.fi/problemset/task/2194
difficulty: 4
technique: sweep line with an ordered set
tags: [geometry, sweep-line, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lattice, corners, collinear, sliver, column, row, hidden]
  small_size: 60
  max_size: 200000
tests:
  small-random: {size: 40}
  small-lattice: {size: 12, shape: lattice}
  small-corners: {size: 4, shape: corners}
  small-sliver: {size: 9, shape: sliver}
  small-row: {size: 20, shape: row}
  small-hidden: {size: 30, shape: hidden}
  max-column: {size: 200000, shape: column}
  max-hidden: {size: 200000, shape: hidden}
  max-random: {size: 200000}
  max-row: {size: 200000, shape: row}
verdicts:
  approaches/divide-and-conquer.cpp: AC
  approaches/strip-only.cpp: TLE
  wrong/few-neighbours.cpp: WA
  wrong/small-infinity.cpp: WA
invalid: ["1\n0 0\n", "200001\n0 0\n", "2\n1 1\n1 1\n", "2\n0 0\n1000000001 0\n", "3\n0 0\n1 1\n"]
