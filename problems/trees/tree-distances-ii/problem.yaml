version: 1
title: Tree Distances II
ref: cses-1133
judge: CSES
url: https://cses.fi/problemset/task/1133
difficulty: 3
technique: rerooting
tags: [trees, dynamic-programming, depth-first-search, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, path, broom, star]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 30}
  small-deep: {size: 25, shape: deep}
  small-broom: {size: 11, shape: broom}
  small-star: {size: 6, shape: star}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-broom: {size: 200000, shape: broom}
verdicts:
  approaches/shared-edges.cpp: AC
  approaches/from-every-vertex.cpp: TLE
  wrong/int-sums.cpp: WA
invalid: ["0\n", "200001\n", "2\n0 2\n", "2\n2 3\n", "2\n2 2\n", "3\n2 3\n", "3\n2 3\n2 3\n"]
