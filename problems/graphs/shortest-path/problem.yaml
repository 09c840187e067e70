version: 1
title: Shortest Path
ref: yosupo-shortest_path
judge: Library Checker
url: https://judge.yosupo.jp/problem/shortest_path
difficulty: 3
technique: Dijkstra's algorithm
tags: [graphs, shortest-paths, heap, checker]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, ties, path, hub]
  small_size: 20
  max_size: 500000
tests:
  small-random: {size: 20}
  small-hub: {size: 20, shape: hub}
  medium-random: {size: 3000}
  medium-ties: {size: 20000, shape: ties}
  max-hub: {size: 500000, shape: hub}
  max-path: {size: 500000, shape: path}
  random-large: {size: 100000}
verdicts:
  approaches/backward-set.cpp: AC
  approaches/rescans.cpp: TLE
  approaches/spfa.cpp: TLE
  wrong/closes-on-push.cpp: WA
  wrong/int-weight.cpp: WA
invalid:
  - "1 1 0 0\n0 0 1\n"
  - "500001 1 0 1\n0 1 1\n"
  - "2 0 0 1\n"
  - "2 500001 0 1\n0 1 1\n"
  - "2 1 -1 1\n0 1 1\n"
  - "2 1 2 1\n0 1 1\n"
  - "2 1 0 -1\n0 1 1\n"
  - "2 1 0 2\n0 1 1\n"
  - "2 1 1 1\n0 1 1\n"
  - "2 1 0 1\n2 1 1\n"
  - "2 1 0 1\n0 2 1\n"
  - "2 1 0 1\n1 1 1\n"
  - "2 1 0 1\n0 1 -1\n"
  - "2 1 0 1\n0 1 1000000001\n"
  - "2 2 0 1\n0 1 1\n0 1 2\n"
