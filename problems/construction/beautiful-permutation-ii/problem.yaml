version: 1
title: Beautiful Permutation II
ref: cses-3175
judge: CSES
url: https://cses.fi/problemset/task/3175
difficulty: 3
technique: a repeating block of five, and a search for the end
tags: [construction, greedy, permutations, induction]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 10
  max_size: 1000000
tests:
  medium-random: {size: 500}
  max-eight-left: {size: 999998, shape: largest}
  max-four-left: {size: 999999, shape: largest}
  max: {size: 1000000, shape: largest}
verdicts:
  approaches/backtracking.cpp: AC
  approaches/scan-from-one.cpp: TLE
  wrong/block-too-many.cpp: WA
  wrong/greedy.cpp: WA
invalid: ["0\n", "1000001\n", "5 5\n"]
