version: 1
title: MST Edge Check
ref: cses-3407
judge: CSES
url: https://cses.fi/problemset/task/3407
difficulty: 3
technique: Kruskal's algorithm, one weight at a time
tags: [graphs, spanning-trees, union-find, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, path, star]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 7}
  small-ties: {size: 8, shape: ties}
  small-path: {size: 7, shape: path}
  max-random: {size: 100000}
  max-ties: {size: 100000, shape: ties}
  max-path: {size: 100000, shape: path}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/prim-order.cpp: AC
  approaches/edge-by-edge.cpp: TLE
  wrong/one-tree.cpp: WA
  wrong/weight-in-the-tree.cpp: WA
invalid: ["100001 1\n1 2 1\n", "1 0\n", "2 1\n1 3 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n", "3 1\n1 2 1\n", "2 2\n1 2 1\n2 1 2\n", "1 1\n1 1 1\n"]
