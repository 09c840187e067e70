version: 1
title: Counting Sequences
ref: cses-2228
judge: CSES
url: https://cses.fi/problemset/task/2228
difficulty: 3
technique: inclusion-exclusion over the missing values
tags: [combinatorics, inclusion-exclusion, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, nearly-all, few]
  small_size: 7
  max_size: 1000000
tests:
  small-random: {size: 7}
  large-random: {size: 3000}
  large-nearly-all: {size: 2000, shape: nearly-all}
  large-few: {size: 1000000, shape: few}
  max-random: {size: 1000000}
  max-nearly-all: {size: 1000000, shape: nearly-all}
verdicts:
  approaches/sieved-powers.cpp: AC
  approaches/recurrence.cpp: TLE
  wrong/places-each-once.cpp: WA
invalid: ["0 0\n", "1 0\n", "2 3\n", "1000001 1\n", "3\n"]
