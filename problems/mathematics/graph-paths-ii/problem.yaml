version: 1
title: Graph Paths II
ref: cses-1724
judge: CSES
url: https://cses.fi/problemset/task/1724
difficulty: 3
technique: min-plus matrix power
tags: [matrices, graphs, shortest-paths, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, heavy, dense, sparse, ring, no-walk]
  small_size: 8
  max_size: 100
tests:
  small-random: {size: 6}
  small-heavy: {size: 7, shape: heavy}
  small-ring: {size: 5, shape: ring}
  small-dense: {size: 6, shape: dense}
  max-dense: {size: 100, shape: dense}
  max-no-walk: {size: 100, shape: no-walk}
  max-random: {size: 100}
  max-ring: {size: 100, shape: ring}
  max-sparse: {size: 100, shape: sparse}
verdicts:
  approaches/library.cpp: AC
  wrong/small-infinity.cpp: WA
  wrong/zero-diagonal.cpp: WA
  wrong/last-edge.cpp: WA
invalid: ["1 1 1\n1 1 1\n", "2 0 1\n", "2 3 1\n1 2 1\n1 2 1\n1 2 1\n", "101 1 1\n1 2 1\n", "2 1 0\n1 2 1\n", "2 1 1000000001\n1 2 1\n", "2 1 1\n1 3 1\n", "2 1 1\n1 2 0\n", "2 1 1\n1 2 1000000001\n"]
