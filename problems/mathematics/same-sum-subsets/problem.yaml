version: 1
title: Same Sum Subsets
ref: cses-3425
judge: CSES
url: https://cses.fi/problemset/task/3425
difficulty: 5
technique: pigeonholes by remainder, and meet in the middle
tags: [search, modular-arithmetic, bitmasks, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-pair, one-solution, near-powers, multiples]
  small_size: 16
  max_size: 40
tests:
  small-random: {size: 10}
  small-one-pair: {size: 7, shape: one-pair}
  small-near-powers: {size: 15, shape: near-powers}
  medium-random: {size: 25}
  large-one-solution: {size: 39, shape: one-solution}
  max-random: {size: 40}
  max-one-pair: {size: 40, shape: one-pair}
  max-near-powers: {size: 40, shape: near-powers}
  max-multiples: {size: 40, shape: multiples}
verdicts:
  approaches/bisect.cpp: AC
  approaches/sums-in-order.cpp: TLE
  wrong/random-subsets.cpp: WA
  wrong/first-class.cpp: WA
  wrong/overlapping.cpp: WA
invalid: ["2\n1 1\n", "41\n1\n", "3\n1 2 4\n", "3\n0 1 2\n", "3\n1 2 2\n", "4\n1 2 3\n"]
