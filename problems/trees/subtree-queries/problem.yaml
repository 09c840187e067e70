version: 1
title: Subtree Queries
ref: cses-1137
judge: CSES
url: https://cses.fi/problemset/task/1137
difficulty: 3
technique: subtrees as ranges of the preorder
tags: [trees, euler-tour, fenwick, range-queries, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, star, binary, path, broom]
  small_size: 30
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 25}
  small-deep: {size: 30, shape: deep}
  small-binary: {size: 16, shape: binary}
  small-star: {size: 6, shape: star}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-broom: {size: 200000, shape: broom}
verdicts:
  approaches/update-the-ancestors.cpp: AC
  approaches/climb.cpp: TLE
  wrong/stale-value.cpp: WA
  wrong/int-sums.cpp: WA
invalid: ["0 1\n\n2 1\n", "200001 1\n1\n", "1 0\n1\n", "1 200001\n1\n2 1\n", "1 1\n0\n2 1\n", "1 1\n1000000001\n2 1\n", "2 1\n1 1\n1 1\n2 1\n", "1 1\n1\n3 1\n", "1 1\n1\n2 2\n", "1 1\n1\n1 1 0\n", "1 1\n1\n1 1 1000000001\n"]
