version: 1
title: Tree Matching
ref: cses-1130
judge: CSES
url: https://cses.fi/problemset/task/1130
difficulty: 2
technique: match greedily from the leaves up
tags: [trees, greedy, matching, depth-first-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, caterpillar, perfect, path, broom]
  small_size: 20
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 20}
  small-perfect: {size: 18, shape: perfect}
  small-path: {size: 7, shape: path}
  max-random: {size: 200000}
  max-perfect: {size: 200000, shape: perfect}
  max-path: {size: 200000, shape: path}
  max-broom: {size: 200000, shape: broom}
verdicts:
  approaches/two-states.cpp: AC
  approaches/sum-for-each-child.cpp: TLE
  wrong/input-order.cpp: WA
  wrong/smaller-side.cpp: WA
invalid: ["0\n", "200001\n", "2\n0 1\n", "2\n1 3\n", "2\n1 1\n", "3\n1 2\n", "4\n1 2\n2 3\n3 1\n"]
