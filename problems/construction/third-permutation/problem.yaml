version: 1
title: Third Permutation
ref: cses-3422
judge: CSES
url: https://cses.fi/problemset/task/3422
difficulty: 3
technique: join the cycles into a ring and turn it by two
tags: [construction, permutations, cycles, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, pairs, triples, one-cycle]
  small_size: 8
  max_size: 100000
tests:
  small-random: {size: 8}
  small-pairs: {size: 7, shape: pairs}
  small-triples: {size: 6, shape: triples}
  max-random: {size: 100000}
  max-pairs: {size: 100000, shape: pairs}
  max-one-cycle: {size: 100000, shape: one-cycle}
verdicts:
  approaches/shuffle.cpp: AC
  wrong/greedy.cpp: WA
  wrong/two-arrows.cpp: WA
invalid: ["1\n1\n1\n", "100001\n1\n2\n", "3\n1 2 3\n2 1 3\n", "2\n1 1\n2 2\n", "2\n1 2\n3 1\n", "2\n1 2\n"]
