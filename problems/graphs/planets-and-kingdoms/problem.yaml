version: 1
title: Planets and Kingdoms
ref: cses-1683
judge: CSES
url: https://cses.fi/problemset/task/1683
difficulty: 3
technique: finishing order, then the reversed graph (Kosaraju)
tags: [graphs, strong-components, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, many, two, ring, path]
  small_size: 20
  max_size: 100000
tests:
  small-random: {size: 10}
  small-many: {size: 30, shape: many}
  small-two: {size: 10, shape: two}
  small-path: {size: 8, shape: path}
  max-path: {size: 100000, shape: path}
  max-ring: {size: 100000, shape: ring}
  max-many: {size: 100000, shape: many}
  max-random: {size: 100000}
verdicts:
  approaches/tarjan.cpp: AC
  approaches/search-both-ways.cpp: TLE
  wrong/no-reversed-graph.cpp: WA
invalid: ["0 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n"]
