version: 1
title: Planets Queries I
ref: cses-1750
judge: CSES
url: https://cses.fi/problemset/task/1750
difficulty: 3
technique: jumps of 1, 2, 4, ... steps (binary lifting)
tags: [graphs, functional-graphs, binary-lifting, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, forest, short-cycles, cycle, lasso, path]
  small_size: 20
  max_size: 200000
tests:
  small-random: {size: 12}
  small-forest: {size: 30, shape: forest}
  small-short-cycles: {size: 20, shape: short-cycles}
  small-lasso: {size: 101, shape: lasso}
  max-cycle: {size: 200000, shape: cycle}
  max-forest: {size: 200000, shape: forest}
  max-path: {size: 200000, shape: path}
verdicts:
  approaches/cycles-and-trees.cpp: AC
  approaches/step-by-step.cpp: TLE
  wrong/too-few-levels.cpp: WA
invalid: ["0 1\n\n1 0\n", "200001 1\n1\n1 0\n", "1 0\n1\n", "1 200001\n1\n1 0\n", "1 1\n0\n1 0\n", "1 1\n2\n1 0\n", "1 1\n1\n0 0\n", "1 1\n1\n2 0\n", "1 1\n1\n1 -1\n", "1 1\n1\n1 1000000001\n"]
