version: 1
title: Path Queries II
ref: cses-2134
judge: CSES
url: https://cses.fi/problemset/task/2134
difficulty: 4
technique: heavy-light decomposition
tags: [trees, heavy-light, segment-tree, range-queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, caterpillar, binary, staircase, fork, star, path]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 30}
  small-fork: {size: 25, shape: fork}
  small-binary: {size: 31, shape: binary}
  small-star: {size: 6, shape: star}
  medium-random: {size: 3000}
  max-binary: {size: 200000, shape: binary}
  max-caterpillar: {size: 200000, shape: caterpillar}
  max-path: {size: 200000, shape: path}
  max-staircase: {size: 200000, shape: staircase}
verdicts:
  approaches/link-cut-tree.cpp: AC
  approaches/first-child-heavy.cpp: TLE
  wrong/without-the-top.cpp: WA
invalid: ["0 1\n\n2 1 1\n", "200001 1\n1\n", "1 0\n1\n", "1 200001\n1\n2 1 1\n", "1 1\n0\n2 1 1\n", "1 1\n1000000001\n2 1 1\n", "2 1\n1 1\n1 1\n2 1 1\n", "1 1\n1\n3 1 1\n", "1 1\n1\n2 1\n", "1 1\n1\n2 1 2\n", "1 1\n1\n1 2 1\n", "1 1\n1\n1 1 1000000001\n"]
