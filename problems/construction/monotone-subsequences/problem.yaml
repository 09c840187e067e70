version: 1
title: Monotone Subsequences
ref: cses-2215
judge: CSES
url: https://cses.fi/problemset/task/2215
difficulty: 2
technique: reversed blocks, and the Erdős–Szekeres bound
tags: [construction, permutations, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, borders]
  small_size: 7
  max_size: 1000
tests:
  small-random: {size: 7}
  small-borders: {size: 7, shape: borders}
  medium-borders: {size: 30, shape: borders}
  max-random: {size: 1000}
  max-borders: {size: 1000, shape: borders}
verdicts:
  approaches/residues.cpp: AC
  wrong/at-most-k.cpp: WA
  wrong/rounds-down.cpp: WA
invalid: ["0\n", "1001\n1 1\n", "1\n101 1\n", "1\n3 0\n", "1\n3 4\n", "2\n1 1\n"]
