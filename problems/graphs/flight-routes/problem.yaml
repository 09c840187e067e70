version: 1
title: Flight Routes
ref: cses-1196
judge: CSES
url: https://cses.fi/problemset/task/1196
difficulty: 4
technique: k shortest walks, by detours from the shortest
tags: [graphs, shortest-paths, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, heavy-ring, off-route, hub, turned-hub]
  small_size: 20
  max_size: 100000
tests:
  small-random: {size: 12}
  small-ties: {size: 15, shape: ties}
  small-heavy-ring: {size: 5, shape: heavy-ring}
  small-off-route: {size: 12, shape: off-route}
  large-ties: {size: 20000, shape: ties}
  max-random: {size: 100000}
  max-heavy-ring: {size: 100000, shape: heavy-ring}
  max-hub: {size: 100000, shape: hub}
  max-turned-hub: {size: 100000, shape: turned-hub}
verdicts:
  approaches/settle-k-times.cpp: AC
  approaches/every-route.cpp: [TLE, MLE]
  wrong/different-prices.cpp: WA
invalid:
  - "1 1 1\n1 1 1\n"
  - "2 0 1\n"
  - "2 1 0\n1 2 1\n"
  - "2 2 11\n1 2 1\n2 1 1\n"
  - "2 1 1\n1 2 0\n"
  - "2 1 1\n1 2 1000000001\n"
  - "2 1 1\n2 1 1\n"
  - "3 3 2\n1 3 1\n1 2 1\n2 2 1\n"
