version: 1
title: Distance Queries
ref: cses-1135
judge: CSES
url: https://cses.fi/problemset/task/1135
difficulty: 3
technique: depths and the lowest common ancestor
tags: [trees, queries, sparse-table]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, fork, binary, path, caterpillar]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 30}
  small-fork: {size: 35, shape: fork}
  small-binary: {size: 127, shape: binary}
  max-random: {size: 200000}
  max-fork: {size: 200000, shape: fork}
  max-path: {size: 200000, shape: path}
  max-caterpillar: {size: 200000, shape: caterpillar}
verdicts:
  approaches/heavy-paths.cpp: AC
  approaches/climb.cpp: TLE
  wrong/first-end-is-parent.cpp: WA
invalid: ["0 1\n1 1\n", "200001 1\n", "1 0\n", "1 200001\n1 1\n", "2 1\n1 1\n1 2\n", "2 1\n1 2\n0 1\n", "2 1\n1 2\n1 3\n", "2 2\n1 2\n1 2\n"]
