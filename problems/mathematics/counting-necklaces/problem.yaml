version: 1
title: Counting Necklaces
ref: cses-2209
judge: CSES
url: https://cses.fi/problemset/task/2209
difficulty: 3
technique: Burnside's lemma
tags: [combinatorics, symmetry, divisors, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, lopsided]
  small_size: 6
  max_size: 1000000
tests:
  small-largest: {size: 6, shape: largest}
  max-lopsided: {size: 6, shape: lopsided}
  max-random: {size: 1000000}
  max-largest: {size: 1000000, shape: largest}
  max-prime: {size: 999983, shape: largest}
  max-prime-square: {size: 994009, shape: largest}
  max-many-divisors: {size: 720720, shape: largest}
verdicts:
  approaches/periods.cpp: AC
  wrong/prime-length.cpp: WA
  wrong/divides-remainder.cpp: WA
invalid: ["0 1\n", "1 0\n", "1000001 1\n", "1 1000001\n", "1\n"]
