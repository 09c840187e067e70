version: 1
title: Christmas Party
ref: cses-1717
judge: CSES
url: https://cses.fi/problemset/task/1717
difficulty: 2
technique: a recurrence for derangements
tags: [combinatorics, permutations, recurrence, inclusion-exclusion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 8
  max_size: 1000000
tests:
  small-largest: {size: 8, shape: largest}
  max-random: {size: 1000000}
  max-largest: {size: 1000000, shape: largest}
  max-odd: {size: 999999, shape: largest}
verdicts:
  approaches/inclusion-exclusion.cpp: AC
  wrong/negative-remainder.cpp: WA
  wrong/rounds-factorial.cpp: WA
invalid: ["0\n", "1000001\n", "1 1\n"]
