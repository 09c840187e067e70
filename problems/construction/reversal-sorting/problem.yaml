version: 1
title: Reversal Sorting
ref: cses-2075
judge: CSES
url: https://cses.fi/problemset/task/2075
difficulty: 4
technique: selection sort on a short list of pieces
tags: [construction, sorting, permutations, data-structures, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, far-end, reversed, sorted, swaps]
  small_size: 2000
  max_size: 200000
tests:
  small-random: {size: 12}
  small-far-end: {size: 9, shape: far-end}
  one-batch: {size: 700}
  medium-random: {size: 2101}
  max-far-end: {size: 200000, shape: far-end}
  max-random: {size: 200000}
  max-reversed: {size: 200000, shape: reversed}
verdicts:
  approaches/plain-reversals.cpp: TLE
  approaches/splay-tree.cpp: AC
  wrong/swaps-the-ends.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n2 2\n", "2\n0 1\n", "2\n1\n"]
