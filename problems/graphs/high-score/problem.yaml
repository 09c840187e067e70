version: 1
title: High Score
ref: cses-1673
judge: CSES
url: https://cses.fi/problemset/task/1673
difficulty: 3
technique: the Bellman-Ford algorithm
tags: [graphs, shortest-paths, cycles]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, bounded, off-route, slow-cycle, backward-path, detours]
  small_size: 10
  max_size: 2500
tests:
  small-random: {size: 8}
  small-bounded: {size: 10, shape: bounded}
  small-off-route: {size: 10, shape: off-route}
  small-slow-cycle: {size: 6, shape: slow-cycle}
  detours: {size: 60, shape: detours}
  max-random: {size: 2500}
  max-bounded: {size: 2500, shape: bounded}
  max-off-route: {size: 2500, shape: off-route}
  max-slow-cycle: {size: 2500, shape: slow-cycle}
  max-backward-path: {size: 2500, shape: backward-path}
verdicts:
  approaches/negated.cpp: AC
  approaches/reopening-dijkstra.cpp: TLE
  wrong/any-gaining-cycle.cpp: WA
  wrong/watches-last-room.cpp: WA
invalid: ["1 0\n", "2501 1\n1 2501 0\n", "2 1\n1 3 0\n", "2 1\n1 2 1000000001\n", "2 1\n1 2 -1000000001\n", "2 1\n2 1 0\n"]
