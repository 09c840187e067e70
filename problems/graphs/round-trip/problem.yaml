version: 1
title: Round Trip
ref: cses-1669
judge: CSES
url: https://cses.fi/problemset/task/1669
difficulty: 2
technique: a back edge of a depth-first search
tags: [graphs, cycles, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, forest, ring, one-cycle, far-triangle]
  small_size: 14
  max_size: 100000
tests:
  small-random: {size: 10}
  small-forest: {size: 12, shape: forest}
  small-one-cycle: {size: 14, shape: one-cycle}
  max-random: {size: 100000}
  max-forest: {size: 100000, shape: forest}
  max-ring: {size: 100000, shape: ring}
  max-far-triangle: {size: 100000, shape: far-triangle}
verdicts:
  approaches/peel-leaves.cpp: AC
  wrong/first-component.cpp: WA
  wrong/there-and-back.cpp: WA
invalid: ["2 0\n", "100001 1\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "1 1\n1 1\n", "2 2\n1 2\n2 1\n"]
