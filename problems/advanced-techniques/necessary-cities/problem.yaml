version: 1
title: Necessary Cities
ref: cses-2077
judge: CSES
url: https://cses.fi/problemset/task/2077
difficulty: 3
technique: cut vertices by low links in a depth-first tree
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
  max-blocks: {size: 100000, shape: blocks}
  max-path: {size: 100000, shape: path}
  max-ring: {size: 100000, shape: ring}
verdicts:
  approaches/chains.cpp: AC
  approaches/close-each-city.cpp: TLE
  wrong/ends-of-bridges.cpp: WA
  wrong/ordinary-root.cpp: WA
  wrong/two-back-edges.cpp: WA
invalid: ["1 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "2 1\n0 2\n", "3 1\n1 2\n", "2 2\n1 2\n2 1\n", "2 2\n1 2\n1 1\n"]
