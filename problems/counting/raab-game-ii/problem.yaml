version: 1
title: Raab Game II
ref: cses-3400
judge: CSES
url: https://cses.fi/problemset/task/3400
difficulty: 4
technique: derangements by their rises and falls
tags: [combinatorics, permutations, dynamic-programming, cycles, precomputation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, any, no-draws]
  small_size: 5
  max_size: 5000
tests:
  small-random: {size: 6}
  small-any: {size: 6, shape: any}
  medium-random: {size: 40}
  max-random: {size: 5000}
  max-no-draws: {size: 5000, shape: no-draws}
verdicts:
  approaches/eulerian.cpp: AC
  approaches/table-per-test.cpp: TLE
  wrong/fixed-order.cpp: WA
  wrong/narrow-products.cpp: WA
invalid: ["0\n", "1001\n1 0 0\n", "1\n0 0 0\n", "1\n5001 0 0\n", "1\n2 3 0\n", "1\n2 0 3\n", "1\n2 -1 0\n", "2\n1 0 0\n"]
