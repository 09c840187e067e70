version: 1
title: Inversion Sorting
ref: cses-3140
judge: CSES
url: https://cses.fi/problemset/task/3140
difficulty: 3
technique: insertion sort, measuring a prefix by reversing it
tags: [sorting, permutations, interactive]
# An input is n and the secret. Only n is sent to the contestant. The answer files are empty.
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sorted, reversed, far-end, swaps]
  small_size: 30
  max_size: 1000
tests:
  small-random: {size: 8}
  small-swaps: {size: 12, shape: swaps}
  medium-random: {size: 100}
  max-random: {size: 1000}
  max-reversed: {size: 1000, shape: reversed}
  max-sorted: {size: 1000, shape: sorted}
  max-far-end: {size: 1000, shape: far-end}
verdicts:
  wrong/ignores-zero.cpp: WA
  wrong/neighbour-swaps.cpp: WA
invalid: ["0\n\n", "1001\n1\n", "3\n1 2 1\n", "2\n1 3\n", "2\n1\n"]
