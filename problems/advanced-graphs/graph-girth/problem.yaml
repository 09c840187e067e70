version: 1
title: Graph Girth
ref: cses-1707
judge: CSES
url: https://cses.fi/problemset/task/1707
difficulty: 3
technique: breadth-first search from every vertex
tags: [graphs, breadth-first-search, cycles]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-cycles, no-short-cycle, ring, forest]
  small_size: 14
  max_size: 2500
tests:
  small-few-cycles: {size: 40, shape: few-cycles}
  small-no-short-cycle: {size: 20, shape: no-short-cycle}
  small-ring: {size: 5, shape: ring}
  max-random: {size: 2500}
  max-few-cycles: {size: 2500, shape: few-cycles}
  max-no-short-cycle: {size: 2500, shape: no-short-cycle}
  max-ring: {size: 2500, shape: ring}
  max-forest: {size: 2500, shape: forest}
verdicts:
  approaches/without-each-edge.cpp: AC
  approaches/floyd-warshall.cpp: TLE
  wrong/first-report.cpp: WA
  wrong/depth-first.cpp: WA
invalid: ["0 1\n1 2\n", "2501 1\n1 2\n", "2 0\n", "2 5001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "2 2\n1 2\n2 1\n"]
