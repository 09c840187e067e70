version: 1
title: Permutation Order
ref: cses-3397
judge: CSES
url: https://cses.fi/problemset/task/3397
difficulty: 2
technique: the factorial number system
tags: [permutations, combinatorics, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, longest, block-edges]
  small_size: 7
  max_size: 1000
tests:
  small-random: {size: 7}
  small-block-edges: {size: 8, shape: block-edges}
  small-longest: {size: 6, shape: longest}
  max-block-edges: {size: 1000, shape: block-edges}
  max-longest: {size: 1000, shape: longest}
  max-random: {size: 1000}
verdicts:
  approaches/from-the-end.cpp: AC
  wrong/int-factorials.cpp: WA
  wrong/used-values-counted.cpp: WA
  wrong/step-by-step.cpp: TLE
invalid: ["0\n", "1001\n1 1 1\n", "1\n3 1 1\n", "1\n1 0 1\n", "1\n1 21 1\n", "1\n1 3 0\n", "1\n1 3 7\n", "1\n2 2 1 1\n", "1\n2 2 1 3\n", "1\n2 3 1 2\n"]
