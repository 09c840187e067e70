version: 1
title: Even Outdegree Edges
ref: cses-2179
judge: CSES
url: https://cses.fi/problemset/task/2179
difficulty: 3
technique: push parity up a spanning tree
tags: [graphs, depth-first-search, parity, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, connected, even-parts, two-odd-parts, path]
  small_size: 7
  max_size: 100000
tests:
  hole-2: {size: 837, shape: random, seed: 535800806}
  small-random: {size: 7}
  small-connected: {size: 7, shape: connected}
  small-even-parts: {size: 30, shape: even-parts}
  max-connected: {size: 100000, shape: connected}
  max-even-parts: {size: 100000, shape: even-parts}
  max-two-odd-parts: {size: 100000, shape: two-odd-parts}
  max-path: {size: 99999, shape: path}
verdicts:
  approaches/pair-edges.cpp: AC
  approaches/turn-paths.cpp: TLE
  wrong/total-parity.cpp: WA
  wrong/first-component.cpp: WA
invalid: ["0 1\n1 2\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "2 2\n1 2\n2 1\n"]
