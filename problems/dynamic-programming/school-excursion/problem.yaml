version: 1
title: School Excursion
ref: cses-1706
judge: CSES
url: https://cses.fi/problemset/task/1706
difficulty: 4
technique: subset sums of O(√n) bundles in a bitset
tags: [dynamic-programming, knapsack, union-find, bits]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, equal, different, few-sizes, alone, star]
  small_size: 14
  max_size: 100000
tests:
  small-random: {size: 12}
  small-equal: {size: 16, shape: equal}
  small-few-sizes: {size: 60, shape: few-sizes}
  medium-few-sizes: {size: 300, shape: few-sizes}
  max-alone: {size: 100000, shape: alone}
  max-different: {size: 100000, shape: different}
  max-few-sizes: {size: 100000, shape: few-sizes}
  max-random: {size: 100000}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/count-the-copies.cpp: AC
  approaches/group-by-group.cpp: TLE
  wrong/each-size-once.cpp: WA
  wrong/bundles-every-pair.cpp: WA
invalid: ["0 0\n", "100001 0\n", "2 100001\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "2 2\n1 2\n"]
