version: 1
title: Investigation
ref: cses-1202
judge: CSES
url: https://cses.fi/problemset/task/1202
difficulty: 3
technique: dynamic programming inside Dijkstra's algorithm
tags: [graphs, shortest-paths, dynamic-programming, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [ties, random, heavy-path, hub, modulus]
  small_size: 18
  max_size: 100000
tests:
  small-ties: {size: 18}
  small-random: {size: 12, shape: random}
  small-heavy-path: {size: 7, shape: heavy-path}
  medium-ties: {size: 2000}
  exactly-the-modulus: {size: 31, shape: modulus}
  max-ties: {size: 100000}
  max-random: {size: 100000, shape: random}
  max-heavy-path: {size: 100000, shape: heavy-path}
  max-hub: {size: 100000, shape: hub}
verdicts:
  approaches/tight-flights.cpp: AC
  approaches/plain-queue.cpp: TLE
  wrong/keeps-dearer-routes.cpp: WA
invalid: ["1 0\n", "100001 1\n1 100001 1\n", "2 1\n1 3 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n", "2 1\n2 1 1\n"]
