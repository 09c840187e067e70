version: 1
title: Critical Cities
ref: cses-1703
judge: CSES
url: https://cses.fi/problemset/task/1703
difficulty: 4
technique: detours round one route
tags: [graphs, connectivity, breadth-first-search, depth-first-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, detours, path, diamonds]
  small_size: 40
  max_size: 100000
tests:
  small-random: {size: 12}
  small-detours: {size: 60, shape: detours}
  small-diamonds: {size: 11, shape: diamonds}
  max-random: {size: 100000}
  max-detours: {size: 100000, shape: detours}
  max-path: {size: 100000, shape: path}
  max-diamonds: {size: 100000, shape: diamonds}
verdicts:
  approaches/dominator-tree.cpp: AC
  approaches/close-each.cpp: TLE
  wrong/cut-vertices.cpp: WA
  wrong/shortest-only.cpp: WA
invalid: ["1 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 1\n"]
