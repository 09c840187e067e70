version: 1
title: Path Queries
ref: cses-1138
judge: CSES
url: https://cses.fi/problemset/task/1138
difficulty: 3
technique: range additions over the preorder
tags: [trees, euler-tour, fenwick, range-queries, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, path, fork, star, caterpillar]
  small_size: 30
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 25}
  small-deep: {size: 30, shape: deep}
  small-fork: {size: 16, shape: fork}
  small-star: {size: 6, shape: star}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-caterpillar: {size: 200000, shape: caterpillar}
verdicts:
  approaches/heavy-paths.cpp: AC
  approaches/climb.cpp: TLE
  wrong/adds-the-new-value.cpp: WA
  wrong/int-sums.cpp: WA
invalid: ["0 1\n\n2 1\n", "200001 1\n1\n", "1 0\n1\n", "1 200001\n1\n2 1\n", "1 1\n0\n2 1\n", "1 1\n1000000001\n2 1\n", "2 1\n1 1\n2 2\n2 1\n", "1 1\n1\n0 1\n", "1 1\n1\n2 0\n", "1 1\n1\n1 2 1\n", "1 1\n1\n1 1 1000000001\n"]
