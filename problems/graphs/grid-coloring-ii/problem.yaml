version: 1
title: Grid Coloring II
ref: cses-3312
judge: CSES
url: https://cses.fi/problemset/task/3312
difficulty: 4
technique: 2-SAT with a variable for each tile
tags: [graphs, two-sat, grids, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [planted, spoiled, random, uniform]
  small_size: 5
  max_size: 500
tests:
  small-planted: {size: 5}
  small-spoiled: {size: 5, shape: spoiled}
  small-random: {size: 5, shape: random}
  medium-planted: {size: 30}
  max-planted: {size: 500}
  max-spoiled: {size: 500, shape: spoiled}
  max-uniform: {size: 500, shape: uniform}
verdicts:
  approaches/strong-components.cpp: AC
  wrong/first-free-colour.cpp: WA
  wrong/one-clause-a-pair.cpp: WA
invalid: ["0 1\n", "1 0\n\n", "501 1\nA\n", "1 501\nA\n", "1 1\nD\n", "2 2\nAB\nA\n", "2 1\nA\n"]
