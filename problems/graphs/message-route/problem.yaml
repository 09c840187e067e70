version: 1
title: Message Route
ref: cses-1667
judge: CSES
url: https://cses.fi/problemset/task/1667
difficulty: 2
technique: breadth-first search with parents
tags: [graphs, shortest-paths, breadth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, parts, path, diamonds, ring]
  small_size: 12
  max_size: 100000
tests:
  small-random: {size: 12}
  small-parts: {size: 10, shape: parts}
  small-diamonds: {size: 10, shape: diamonds}
  small-ring: {size: 11, shape: ring}
  max-random: {size: 100000}
  max-parts: {size: 100000, shape: parts}
  max-path: {size: 100000, shape: path}
  max-diamonds: {size: 100000, shape: diamonds}
verdicts:
  approaches/from-the-end.cpp: AC
  approaches/marks-late.cpp: [TLE, MLE]
  wrong/depth-first.cpp: WA
invalid: ["2 0\n", "1 1\n1 1\n", "100001 1\n1 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "2 2\n1 2\n2 1\n"]
