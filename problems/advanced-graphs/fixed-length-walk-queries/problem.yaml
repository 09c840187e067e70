version: 1
title: Fixed Length Walk Queries
ref: cses-3357
judge: CSES
url: https://cses.fi/problemset/task/3357
difficulty: 3
technique: shortest walks of each parity
tags: [graphs, breadth-first-search, parity, precomputation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, bipartite, far-triangle, ring]
  small_size: 12
  max_size: 2500
tests:
  small-random: {size: 8}
  small-bipartite: {size: 9, shape: bipartite}
  small-far-triangle: {size: 10, shape: far-triangle}
  small-ring: {size: 7, shape: ring}
  max-random: {size: 2500}
  max-bipartite: {size: 2500, shape: bipartite}
  max-far-triangle: {size: 2500, shape: far-triangle}
verdicts:
  approaches/level-edges.cpp: AC
  approaches/search-for-each-question.cpp: TLE
  wrong/shortest-path-only.cpp: WA
  wrong/free-odd-cycle.cpp: WA
invalid: ["1 1 1\n1 1\n1 1 0\n", "2501 1 1\n1 2\n1 1 0\n", "2 1 0\n1 2\n", "3 1 1\n1 2\n1 1 0\n", "2 2 1\n1 2\n2 1\n1 1 0\n", "2 1 1\n1 2\n1 3 0\n", "2 1 1\n1 2\n1 2 -1\n", "2 1 1\n1 2\n1 2 1000000001\n"]
