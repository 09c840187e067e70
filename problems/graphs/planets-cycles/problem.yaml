version: 1
title: Planets Cycles
ref: cses-1751
judge: CSES
url: https://cses.fi/problemset/task/1751
difficulty: 3
technique: walk to a cycle, then fill in the answers backwards
tags: [graphs, functional-graphs, cycles]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, forest, short-cycles, cycle, lasso, path]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 12}
  small-forest: {size: 30, shape: forest}
  small-short-cycles: {size: 20, shape: short-cycles}
  small-lasso: {size: 9, shape: lasso}
  max-cycle: {size: 200000, shape: cycle}
  max-forest: {size: 200000, shape: forest}
  max-path: {size: 200000, shape: path}
  max-short-cycles: {size: 200000, shape: short-cycles}
verdicts:
  approaches/peel-leaves.cpp: AC
  approaches/walk-from-each.cpp: TLE
  wrong/one-more-than-next.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "1\n0\n", "2\n1 3\n", "2\n1\n"]
