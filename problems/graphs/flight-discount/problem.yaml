version: 1
title: Flight Discount
ref: cses-1195
judge: CSES
url: https://cses.fi/problemset/task/1195
difficulty: 3
technique: Dijkstra's algorithm on two copies of the graph
tags: [graphs, shortest-paths, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, heavy-path, hub, one-dear-flight]
  small_size: 25
  max_size: 100000
tests:
  small-random: {size: 15}
  small-ties: {size: 15, shape: ties}
  small-heavy-path: {size: 7, shape: heavy-path}
  small-one-dear-flight: {size: 12, shape: one-dear-flight}
  max-random: {size: 100000}
  max-heavy-path: {size: 100000, shape: heavy-path}
  max-hub: {size: 100000, shape: hub}
  max-one-dear-flight: {size: 100000, shape: one-dear-flight}
verdicts:
  approaches/from-both-ends.cpp: AC
  approaches/search-per-flight.cpp: TLE
  approaches/plain-queue.cpp: TLE
  wrong/route-first.cpp: WA
invalid: ["2 0\n", "1 1\n1 1 1\n", "100001 1\n1 100001 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n", "2 1\n2 1 1\n"]
