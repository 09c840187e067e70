version: 1
title: Planets Queries II
ref: cses-1160
judge: CSES
url: https://cses.fi/problemset/task/1160
difficulty: 4
technique: cut each cycle, then test ancestors in a tree
tags: [graphs, functional-graphs, euler-tour, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, forest, short-cycles, cycle, lasso, path]
  small_size: 20
  max_size: 200000
tests:
  small-random: {size: 12}
  small-forest: {size: 101, shape: forest}
  small-short-cycles: {size: 20, shape: short-cycles}
  small-path: {size: 20, shape: path}
  max-lasso: {size: 200000, shape: lasso}
  max-forest: {size: 200000, shape: forest}
  max-path: {size: 200000, shape: path}
  max-short-cycles: {size: 200000, shape: short-cycles}
verdicts:
  approaches/binary-lifting.cpp: AC
  approaches/step-by-step.cpp: TLE
  wrong/depths-alone.cpp: WA
invalid: ["0 1\n\n1 1\n", "200001 1\n1\n1 1\n", "1 0\n1\n", "1 200001\n1\n1 1\n", "1 1\n0\n1 1\n", "1 1\n2\n1 1\n", "1 1\n1\n0 1\n", "1 1\n1\n1 2\n"]
