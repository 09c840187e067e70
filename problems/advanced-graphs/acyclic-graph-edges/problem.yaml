version: 1
title: Acyclic Graph Edges
ref: cses-1756
judge: CSES
url: https://cses.fi/problemset/task/1756
difficulty: 2
technique: choose the topological order first
tags: [graphs, topological-order, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, repeats, parts, ring]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 7}
  small-repeats: {size: 6, shape: repeats}
  small-parts: {size: 20, shape: parts}
  max-random: {size: 100000}
  max-repeats: {size: 100000, shape: repeats}
  max-ring: {size: 100000, shape: ring}
verdicts:
  approaches/search-order.cpp: AC
  wrong/by-level.cpp: WA
  wrong/set-of-edges.cpp: WA
invalid: ["0 1\n1 2\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 2\n"]
