version: 1
title: Graph Paths I
ref: cses-1723
judge: CSES
url: https://cses.fi/problemset/task/1723
difficulty: 3
technique: powers of the adjacency matrix
tags: [matrices, graphs, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, sparse, ring, no-walk]
  small_size: 8
  max_size: 100
tests:
  small-random-1: {size: 5}
  small-random-2: {size: 8}
  small-ring: {size: 5, shape: ring}
  small-dense: {size: 6, shape: dense}
  max-dense: {size: 100, shape: dense}
  max-no-walk: {size: 100, shape: no-walk}
  max-random: {size: 100}
  max-sparse: {size: 100, shape: sparse}
verdicts:
  approaches/recurrence.cpp: AC
  wrong/merges-parallel.cpp: WA
  wrong/sum-overflows.cpp: WA
  wrong/step-by-step.cpp: TLE
invalid: ["1 1 1\n1 1\n", "2 0 1\n", "2 3 1\n1 2\n1 2\n1 2\n", "101 1 1\n1 2\n", "2 1 0\n1 2\n", "2 1 1000000001\n1 2\n", "2 1 1\n0 2\n", "2 1 1\n1 3\n"]
