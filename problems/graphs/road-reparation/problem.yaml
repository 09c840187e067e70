version: 1
title: Road Reparation
ref: cses-1675
judge: CSES
url: https://cses.fi/problemset/task/1675
difficulty: 2
technique: cheapest useful edge first (Kruskal)
tags: [graphs, spanning-trees, union-find, greedy, overflow]
limits: {time: 1, memory: 128}
generator:
  shapes: [random, ties, dear-path, two-parts, deepening]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 7}
  small-ties: {size: 7, shape: ties}
  small-dear-path: {size: 6, shape: dear-path}
  small-two-parts: {size: 7, shape: two-parts}
  max-random: {size: 100000}
  max-dear-path: {size: 100000, shape: dear-path}
  max-two-parts: {size: 100000, shape: two-parts}
  max-deepening: {size: 100000, shape: deepening}
verdicts:
  approaches/prim.cpp: AC
  approaches/plain-union-find.cpp: TLE
  wrong/marks-cities.cpp: WA
  wrong/int-total.cpp: WA
invalid: ["100001 1\n1 2 1\n", "2 0\n", "1000 200001\n1 2 1\n", "2 1\n0 2 1\n", "2 1\n1 3 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n", "2 1\n1 1 1\n", "2 2\n1 2 1\n2 1 2\n"]
