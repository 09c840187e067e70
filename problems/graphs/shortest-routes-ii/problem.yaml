version: 1
title: Shortest Routes II
ref: cses-1672
judge: CSES
url: https://cses.fi/problemset/task/1672
difficulty: 2
technique: the Floyd-Warshall algorithm
tags: [graphs, shortest-paths, dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, heavy-path, parts]
  small_size: 10
  max_size: 500
tests:
  hole-1: {size: 27, shape: heavy-path, seed: 778155539}
  small-random: {size: 9}
  small-dense: {size: 5, shape: dense}
  small-heavy-path: {size: 8, shape: heavy-path}
  small-parts: {size: 10, shape: parts}
  max-random: {size: 500}
  max-dense: {size: 500, shape: dense}
  max-heavy-path: {size: 500, shape: heavy-path}
verdicts:
  approaches/dijkstra-from-each.cpp: AC
  approaches/dijkstra-per-query.cpp: TLE
  wrong/stop-innermost.cpp: WA
  wrong/last-road-wins.cpp: WA
invalid:
  - "501 1 1\n1 1 1\n1 1\n"
  - "1 0 1\n1 1\n"
  - "1 2 1\n1 1 1\n1 1 1\n1 1\n"
  - "1 1 0\n1 1 1\n"
  - "2 1 1\n1 2 0\n1 2\n"
  - "2 1 1\n1 2 1000000001\n1 2\n"
  - "2 1 1\n1 3 1\n1 2\n"
  - "2 1 1\n1 2 1\n1 3\n"
