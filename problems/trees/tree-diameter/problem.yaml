version: 1
title: Tree Diameter
ref: cses-1131
judge: CSES
url: https://cses.fi/problemset/task/1131
difficulty: 2
technique: the two deepest branches of each vertex
tags: [trees, depth-first-search, dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, fork, spider, star, path]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 30}
  small-fork: {size: 17, shape: fork}
  small-spider: {size: 12, shape: spider}
  small-star: {size: 6, shape: star}
  max-random: {size: 200000}
  max-fork: {size: 200000, shape: fork}
  max-path: {size: 200000, shape: path}
  max-star: {size: 200000, shape: star}
verdicts:
  approaches/two-searches.cpp: AC
  approaches/from-every-leaf.cpp: TLE
  wrong/through-the-root.cpp: WA
invalid: ["0\n", "200001\n", "2\n0 1\n", "2\n1 3\n", "2\n2 2\n", "3\n1 2\n", "3\n1 2\n2 1\n"]
