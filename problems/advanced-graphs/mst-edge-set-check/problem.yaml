version: 1
title: MST Edge Set Check
ref: cses-3408
judge: CSES
url: https://cses.fi/problemset/task/3408
difficulty: 4
technique: Kruskal's algorithm with a union-find that can undo
tags: [graphs, spanning-trees, union-find, offline]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, huge-sets, singles]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 7}
  small-ties: {size: 8, shape: ties}
  small-singles: {size: 6, shape: singles}
  medium-ties: {size: 60, shape: ties}
  max-random: {size: 100000}
  max-ties: {size: 100000, shape: ties}
  max-huge-sets: {size: 100000, shape: huge-sets}
  max-singles: {size: 100000, shape: singles}
verdicts:
  approaches/renamed-ends.cpp: AC
  approaches/kruskal-for-each-set.cpp: TLE
  wrong/fit-and-acyclic.cpp: WA
  wrong/never-undoes.cpp: WA
invalid: ["2 1 0\n1 2 1\n", "100001 1 1\n1 2 1\n1\n1\n", "2 1 1\n1 2 0\n1\n1\n", "3 1 1\n1 2 1\n1\n1\n", "2 1 1\n1 2 1\n1\n2\n", "2 1 1\n1 2 1\n0\n\n", "2 1 2\n1 2 1\n1\n1\n", "3 2 1\n1 2 1\n2 3 1\n2\n1 1\n"]
