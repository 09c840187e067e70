version: 1
title: Forbidden Cities
ref: cses-1705
judge: CSES
url: https://cses.fi/problemset/task/1705
difficulty: 4
technique: subtrees that a cut vertex cuts off
tags: [graphs, connectivity, depth-first-search, euler-tour, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, path, star]
  small_size: 30
  max_size: 100000
tests:
  single: {size: 1}
  small-random: {size: 12}
  small-deep: {size: 60, shape: deep}
  small-star: {size: 20, shape: star}
  max-random: {size: 100000}
  max-deep: {size: 100000, shape: deep}
  max-path: {size: 100000, shape: path}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/block-cut-tree.cpp: AC
  approaches/search-each-time.cpp: TLE
  wrong/bridge-test.cpp: WA
  wrong/any-cut-vertex.cpp: WA
  wrong/ends-allowed.cpp: WA
invalid: ["0 1 1\n1 1\n1 1 1\n", "100001 1 1\n", "1 0 1\n1 1 1\n", "1 200001 1\n", "1 1 0\n1 1\n", "1 1 100001\n1 1\n", "2 1 1\n1 1\n1 2 1\n", "2 1 1\n1 2\n1 2 3\n", "2 1 1\n1 2\n0 2 1\n"]
