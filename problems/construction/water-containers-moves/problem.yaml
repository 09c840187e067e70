version: 1
title: Water Containers Moves
ref: cses-3213
judge: CSES
url: https://cses.fi/problemset/task/3213
difficulty: 3
technique: Dijkstra over the contents of both containers
tags: [construction, shortest-paths, graphs, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, possible, long]
  small_size: 25
  max_size: 1000
tests:
  small-possible: {size: 25, shape: possible}
  small-long: {size: 12, shape: long}
  max-random: {size: 1000}
  max-possible: {size: 1000, shape: possible}
  max-long: {size: 1000, shape: long}
verdicts:
  approaches/two-routes.cpp: AC
  wrong/either-container.cpp: WA
  wrong/fewest-steps.cpp: WA
invalid: ["0 1 1\n", "1 0 1\n", "1 1 0\n", "1001 1 1\n", "1 1001 1\n", "1 1 1001\n", "1 1\n"]
