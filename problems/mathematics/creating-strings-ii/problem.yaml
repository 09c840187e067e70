version: 1
title: Creating Strings II
ref: cses-1715
judge: CSES
url: https://cses.fi/problemset/task/1715
difficulty: 2
technique: multinomial coefficient
tags: [combinatorics, modular-arithmetic, strings]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, ruler]
  small_size: 8
  max_size: 1000000
tests:
  small-random: {size: 8}
  small-binary: {size: 8, shape: binary}
  medium-binary: {size: 40, shape: binary}
  max-random: {size: 1000000}
  max-one-letter: {size: 1000000, shape: one-letter}
  max-ruler: {size: 1000000, shape: ruler}
verdicts:
  approaches/prime-exponents.cpp: AC
  wrong/divides-remainders.cpp: WA
  wrong/counts-not-factorials.cpp: WA
invalid: ["\n", "aB\n", "a b\n", "a1\n"]
