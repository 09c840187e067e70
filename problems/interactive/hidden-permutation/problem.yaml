version: 1
title: Hidden Permutation
ref: cses-3139
judge: CSES
url: https://cses.fi/problemset/task/3139
difficulty: 2
technique: binary insertion sort
tags: [sorting, binary-search, permutations, interactive]
# An input is n and the secret. Only n is sent to the contestant. The answer files are empty.
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sorted, reversed, far-end]
  small_size: 20
  max_size: 1000
tests:
  small-random: {size: 10}
  medium-random: {size: 100}
  max-random-1: {size: 1000}
  max-random-2: {size: 1000}
  max-sorted: {size: 1000, shape: sorted}
  max-reversed: {size: 1000, shape: reversed}
  max-far-end: {size: 1000, shape: far-end}
verdicts:
  wrong/library-sort.cpp: WA
  wrong/prints-the-order.cpp: WA
invalid: ["0\n\n", "1001\n1\n", "2\n1 1\n", "2\n1 3\n", "2\n1\n"]
