version: 1
title: Subarray Sum Constraints
ref: cses-3294
judge: CSES
url: https://cses.fi/problemset/task/3294
difficulty: 3
technique: prefix sums as heights in a graph
tags: [graphs, prefix-sums, depth-first-search, overflow, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, spoiled, steep, steep-spoiled]
  small_size: 10
  max_size: 5000
tests:
  small-random: {size: 10}
  small-spoiled: {size: 8, shape: spoiled}
  small-steep: {size: 12, shape: steep}
  max-random: {size: 5000}
  max-spoiled: {size: 5000, shape: spoiled}
  max-steep: {size: 5000, shape: steep}
  max-steep-spoiled: {size: 5000, shape: steep-spoiled}
verdicts:
  approaches/weighted-union-find.cpp: AC
  approaches/bellman-ford.cpp: TLE
  wrong/only-from-zero.cpp: WA
  wrong/sums-in-32-bits.cpp: WA
invalid: ["0 0\n", "5001 0\n", "1 200001\n1 1 0\n", "2 1\n2 1 0\n", "2 1\n0 1 0\n", "2 1\n1 3 0\n", "1 1\n1 1 1000000001\n", "1 1\n1 1 -1000000001\n"]
