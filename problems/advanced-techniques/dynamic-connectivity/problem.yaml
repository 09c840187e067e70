version: 1
title: Dynamic Connectivity
ref: cses-2133
judge: CSES
url: https://cses.fi/problemset/task/2133
difficulty: 5
technique: a segment tree over time, with a union-find that rolls back
tags: [graphs, connectivity, union-find, offline, segment-tree]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, ring, stars]
  small_size: 30
  max_size: 100000
tests:
  small-dense: {size: 20, shape: dense}
  small-ring: {size: 17, shape: ring}
  medium-random: {size: 200}
  max-random: {size: 100000}
  max-ring: {size: 100000, shape: ring}
  max-stars: {size: 100000, shape: stars}
verdicts:
  approaches/contraction.cpp: AC
  approaches/no-union-by-size.cpp: TLE
  wrong/path-compression.cpp: WA
  wrong/ordered-ends.cpp: WA
invalid: ["1 1 1\n1 1\n2 1 1\n", "100001 1 1\n1 2\n2 1 2\n", "2 0 1\n1 1 2\n", "2 1 0\n1 2\n", "2 1 1\n1 3\n1 1 2\n", "2 1 1\n1 2\n3 1 2\n", "2 2 1\n1 2\n2 1\n2 1 2\n", "2 1 1\n1 2\n1 2 1\n", "3 1 1\n1 2\n2 1 3\n", "2 1 2\n1 2\n2 1 2\n2 1 2\n"]
