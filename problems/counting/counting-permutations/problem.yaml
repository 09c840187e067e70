version: 1
title: Counting Permutations
ref: cses-1075
judge: CSES
url: https://cses.fi/problemset/task/1075
difficulty: 4
technique: inclusion-exclusion over glued blocks
tags: [combinatorics, permutations, inclusion-exclusion, dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 8
  max_size: 1000
tests:
  small-largest: {size: 9, shape: largest}
  medium-largest: {size: 14, shape: largest}
  medium-random: {size: 100}
  large-largest: {size: 500, shape: largest}
  max-odd: {size: 999, shape: largest}
  max-largest: {size: 1000, shape: largest}
  max-random: {size: 1000}
verdicts:
  approaches/four-terms.cpp: AC
  wrong/turns-each-pair.cpp: WA
  wrong/negative-remainder.cpp: WA
invalid: ["0\n", "1001\n", "1 1\n"]
