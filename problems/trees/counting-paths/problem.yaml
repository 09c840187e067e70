version: 1
title: Counting Paths
ref: cses-1136
judge: CSES
url: https://cses.fi/problemset/task/1136
difficulty: 3
technique: a difference array on a tree
tags: [trees, prefix-sums, offline]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, fork, star, path, broom]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 30}
  small-fork: {size: 35, shape: fork}
  small-star: {size: 8, shape: star}
  max-random: {size: 200000}
  max-fork: {size: 200000, shape: fork}
  max-path: {size: 200000, shape: path}
  max-broom: {size: 200000, shape: broom}
verdicts:
  approaches/heavy-paths.cpp: AC
  approaches/walk.cpp: TLE
  wrong/counts-edges.cpp: WA
invalid: ["0 1\n1 1\n", "200001 1\n", "1 0\n", "1 200001\n1 1\n", "3 1\n1 2\n2 1\n1 2\n", "2 1\n1 2\n1 0\n", "2 1\n1 2\n3 1\n", "2 2\n1 2\n1 2\n"]
