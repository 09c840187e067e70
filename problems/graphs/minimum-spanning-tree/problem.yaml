version: 1
title: Minimum Spanning Tree
ref: yosupo-minimum_spanning_tree
judge: Library Checker
url: https://judge.yosupo.jp/problem/minimum_spanning_tree
difficulty: 2
technique: Kruskal's algorithm
tags: [graphs, greedy, union-find, checker]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, ties, dense, deep, star]
  small_size: 14
  max_size: 500000
tests:
  small-random: {size: 18}
  small-ties: {size: 18, shape: ties}
  medium-dense: {size: 20000, shape: dense}
  medium-ties: {size: 5000, shape: ties}
  max-deep: {size: 500000, shape: deep}
  max-random: {size: 500000}
  max-star: {size: 500000, shape: star}
verdicts:
  approaches/prim.cpp: AC
  approaches/prim-scan.cpp: TLE
  approaches/unbalanced.cpp: TLE
  wrong/int-total.cpp: WA
  wrong/sorted-numbers.cpp: WA
invalid:
  - "0 0\n"
  - "500001 500000\n0 1 1\n"
  - "1 -1\n"
  - "3 1\n0 1 1\n"
  - "1 500001\n0 0 1\n"
  - "2 1\n-1 1 1\n"
  - "2 1\n2 1 1\n"
  - "2 1\n0 2 1\n"
  - "2 1\n0 1 -1\n"
  - "2 1\n0 1 1000000001\n"
  - "3 2\n0 1 1\n1 0 1\n"
  - "2 2\n0 1 1\n"
