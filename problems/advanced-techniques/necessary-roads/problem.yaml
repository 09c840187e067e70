version: 1
title: Necessary Roads
ref: cses-2076
judge: CSES
url: https://cses.fi/problemset/task/2076
difficulty: 3
technique: bridges by low links in a depth-first tree
tags: [graphs, connectivity, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, blocks, chain, path, ring]
  small_size: 20
  max_size: 100000
tests:
  small-random: {size: 10}
  small-blocks: {size: 25, shape: blocks}
  small-chain: {size: 15, shape: chain}
  small-ring: {size: 5, shape: ring}
  max-random: {size: 100000}
  max-chain: {size: 100000, shape: chain}
  max-path: {size: 100000, shape: path}
  max-ring: {size: 100000, shape: ring}
verdicts:
  approaches/cover-tree-paths.cpp: AC
  approaches/close-each-road.cpp: TLE
  wrong/cycle-through-parent.cpp: WA
  wrong/road-back-to-parent.cpp: WA
invalid: ["1 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "2 1\n1 3\n", "3 1\n1 2\n", "2 2\n1 2\n2 1\n", "2 2\n1 2\n2 2\n"]
