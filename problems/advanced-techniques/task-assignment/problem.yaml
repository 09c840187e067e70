version: 1
title: Task Assignment
ref: cses-2129
judge: CSES
url: https://cses.fi/problemset/task/2129
difficulty: 4
technique: the Hungarian method
tags: [matching, flows, shortest-paths, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, extreme, products, additive]
  small_size: 7
  max_size: 200
tests:
  small-ties: {size: 7, shape: ties}
  small-products: {size: 8, shape: products}
  medium-random: {size: 25}
  max-random: {size: 200}
  max-ties: {size: 200, shape: ties}
  max-products: {size: 200, shape: products}
  max-additive: {size: 200, shape: additive}
verdicts:
  approaches/min-cost-flow.cpp: AC
  wrong/cheapest-first.cpp: WA
  wrong/pair-swaps.cpp: WA
invalid: ["0\n", "201\n1\n", "1\n0\n", "1\n1001\n", "2\n1 1\n", "2\n1 1\n1\n"]
