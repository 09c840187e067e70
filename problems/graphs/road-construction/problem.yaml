version: 1
title: Road Construction
ref: cses-1676
judge: CSES
url: https://cses.fi/problemset/task/1676
difficulty: 2
technique: union-find with sizes
tags: [graphs, union-find, connectivity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, deepening, chain, tournament]
  small_size: 20
  max_size: 100000
tests:
  small-random: {size: 15}
  small-chain: {size: 8, shape: chain}
  small-tournament: {size: 16, shape: tournament}
  max-random: {size: 100000}
  max-deepening: {size: 100000, shape: deepening}
  max-chain: {size: 100000, shape: chain}
verdicts:
  approaches/relabel-smaller.cpp: AC
  approaches/plain-trees.cpp: TLE
  wrong/joins-a-group-to-itself.cpp: WA
invalid: ["100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "2 2\n1 2\n"]
