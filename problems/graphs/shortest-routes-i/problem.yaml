version: 1
title: Shortest Routes I
ref: cses-1671
judge: CSES
url: https://cses.fi/problemset/task/1671
difficulty: 2
technique: Dijkstra's algorithm
tags: [graphs, shortest-paths, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, heavy-path, hub]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 15}
  small-ties: {size: 15, shape: ties}
  small-heavy-path: {size: 7, shape: heavy-path}
  small-hub: {size: 16, shape: hub}
  max-random: {size: 100000}
  max-ties: {size: 100000, shape: ties}
  max-heavy-path: {size: 100000, shape: heavy-path}
  max-hub: {size: 100000, shape: hub}
verdicts:
  approaches/ordered-set.cpp: AC
  approaches/plain-queue.cpp: TLE
  approaches/rescans.cpp: TLE
  wrong/small-infinity.cpp: WA
invalid: ["1 0\n", "100001 1\n1 2 1\n", "2 1\n1 3 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n", "3 2\n1 3 1\n2 1 1\n"]
