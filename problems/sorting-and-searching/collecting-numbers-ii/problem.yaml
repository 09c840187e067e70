version: 1
title: Collecting Numbers II
ref: cses-2217
judge: CSES
url: https://cses.fi/problemset/task/2217
difficulty: 3
technique: update only the pairs that a swap touches
tags: [sequences, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, reversed, close-values]
  small_size: 30
  max_size: 200000
tests:
  hole-2: {size: 565, shape: reversed, seed: 778155539}
  small-random: {size: 12, shape: random}
  small-reversed: {size: 8, shape: reversed}
  small-close-values: {size: 20, shape: close-values}
  max-random: {size: 200000, shape: random}
  max-reversed: {size: 200000, shape: reversed}
  max-close-values: {size: 200000, shape: close-values}
verdicts:
  approaches/recount.cpp: TLE
  approaches/touched-pairs.cpp: AC
  wrong/pair-counted-twice.cpp: WA
invalid: ["0 1\n\n1 1\n", "1 0\n1\n", "200001 1\n1\n1 1\n", "1 200001\n1\n1 1\n", "2 1\n1 1\n1 2\n", "2 1\n1 3\n1 2\n", "2 1\n1 2\n0 1\n", "2 1\n1 2\n1 3\n", "2 2\n1 2\n1 2\n"]
