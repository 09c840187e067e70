version: 1
title: Tree Coin Collecting II
ref: cses-3149
judge: CSES
url: https://cses.fi/problemset/task/3149
difficulty: 4
technique: a round trip of the Steiner tree, less one path
tags: [trees, queries, depth-first-search, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, fork, binary, path, one-coin, many-coins]
  small_size: 10
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 40}
  small-binary: {size: 63, shape: binary}
  small-one-coin: {size: 30, shape: one-coin}
  small-many-coins: {size: 10, shape: many-coins}
  max-path: {size: 200000, shape: path}
  max-fork: {size: 200000, shape: fork}
  max-one-coin: {size: 200000, shape: one-coin}
  max-many-coins: {size: 200000, shape: many-coins}
verdicts:
  approaches/weighted-path.cpp: AC
  approaches/count-crossings.cpp: TLE
  wrong/root-without-coin.cpp: WA
  wrong/shared-branch.cpp: WA
invalid: ["0 1\n\n1 1\n", "200001 1\n", "1 0\n1\n", "1 200001\n1\n", "2 1\n0 0\n1 2\n1 1\n", "1 1\n2\n1 1\n", "2 1\n1 0\n2 2\n1 2\n", "2 1\n1 0\n1 2\n0 2\n"]
