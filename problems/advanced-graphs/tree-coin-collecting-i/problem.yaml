version: 1
title: Tree Coin Collecting I
ref: cses-3114
judge: CSES
url: https://cses.fi/problemset/task/3114
difficulty: 4
technique: distances to the coins, and a minimum on a path
tags: [trees, queries, breadth-first-search, heavy-light, sparse-table]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, fork, binary, staircase, one-coin, many-coins]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 40}
  small-binary: {size: 63, shape: binary}
  small-one-coin: {size: 30, shape: one-coin}
  small-many-coins: {size: 12, shape: many-coins}
  max-binary: {size: 200000, shape: binary}
  max-fork: {size: 200000, shape: fork}
  max-staircase: {size: 200000, shape: staircase}
  max-many-coins: {size: 200000, shape: many-coins}
verdicts:
  approaches/union-by-size.cpp: AC
  approaches/climb.cpp: TLE
  wrong/three-places.cpp: WA
  wrong/without-the-top.cpp: WA
invalid: ["0 1\n\n1 1\n", "200001 1\n", "1 0\n1\n", "1 200001\n1\n", "1 1\n0\n1 1\n", "1 1\n2\n1 1\n", "2 1\n1 0\n1 1\n1 2\n", "2 1\n1 0\n1 2\n1 3\n"]
