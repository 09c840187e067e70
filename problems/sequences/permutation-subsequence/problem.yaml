version: 1
title: Permutation Subsequence
ref: cses-3404
judge: CSES
url: https://cses.fi/problemset/task/3404
difficulty: 3
technique: a longest increasing subsequence of positions
tags: [permutations, dynamic-programming, binary-search, sequences, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, longer-a, longer-b, similar, opposite]
  small_size: 25
  max_size: 200000
tests:
  small-longer-a: {size: 20, shape: longer-a}
  small-longer-b: {size: 20, shape: longer-b}
  small-similar: {size: 25, shape: similar}
  small-opposite: {size: 6, shape: opposite}
  max-random: {size: 200000}
  max-longer-b: {size: 200000, shape: longer-b}
  max-similar: {size: 200000, shape: similar}
verdicts:
  approaches/prefix-maxima.cpp: AC
  approaches/every-predecessor.cpp: TLE
  wrong/prints-the-tails.cpp: WA
  wrong/keeps-absent-values.cpp: WA
invalid: ["0 1\n\n1\n", "1 0\n1\n\n", "200001 1\n1\n1\n", "2 1\n1 1\n1\n", "1 2\n1\n2 2\n", "2 1\n1 2\n2\n"]
