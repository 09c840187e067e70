version: 1
title: Swap Round Sorting
ref: cses-1698
judge: CSES
url: https://cses.fi/problemset/task/1698
difficulty: 3
technique: a rotation is two reflections
tags: [construction, permutations, cycles, sorting, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-cycle, short-cycles, swaps, reversed]
  small_size: 6
  max_size: 200000
tests:
  small-random: {size: 6}
  small-swaps: {size: 6, shape: swaps}
  medium-one-cycle: {size: 33, shape: one-cycle}
  max-one-cycle: {size: 200000, shape: one-cycle}
  max-short-cycles: {size: 200000, shape: short-cycles}
  max-swaps: {size: 200000, shape: swaps}
verdicts:
  approaches/peel-pairs.cpp: AC
  wrong/always-two.cpp: WA
  wrong/send-home.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1 1\n", "2\n1 3\n", "2\n1\n"]
