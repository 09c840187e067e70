version: 1
title: Building Roads
ref: cses-1666
judge: CSES
url: https://cses.fi/problemset/task/1666
difficulty: 2
technique: connected components
tags: [graphs, connectivity, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, parts, path, one-road, star]
  small_size: 15
  max_size: 100000
tests:
  small-random: {size: 12}
  small-parts: {size: 15, shape: parts}
  small-path: {size: 8, shape: path}
  max-random: {size: 100000}
  max-one-road: {size: 100000, shape: one-road}
  max-path: {size: 100000, shape: path}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/union-find.cpp: AC
  approaches/plain-union-find.cpp: TLE
  wrong/one-way-roads.cpp: WA
invalid: ["2 0\n", "100001 1\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "2 1\n1 1\n", "2 2\n1 2\n2 1\n"]
