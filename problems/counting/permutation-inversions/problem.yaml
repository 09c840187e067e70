version: 1
title: Permutation Inversions
ref: cses-2229
judge: CSES
url: https://cses.fi/problemset/task/2229
difficulty: 3
technique: insert the largest value; a sliding sum
tags: [dynamic-programming, permutations, combinatorics, sliding-window]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, middle, high]
  small_size: 8
  max_size: 500
tests:
  small-random: {size: 8}
  small-middle: {size: 9, shape: middle}
  medium-random: {size: 60}
  max-random: {size: 500}
  max-middle: {size: 500, shape: middle}
  max-high: {size: 500, shape: high}
verdicts:
  approaches/inclusion-exclusion.cpp: AC
  approaches/sums-anew.cpp: TLE
  wrong/wide-window.cpp: WA
  wrong/negative-remainder.cpp: WA
invalid: ["0 0\n", "501 0\n", "3 -1\n", "3 4\n", "1 1\n"]
