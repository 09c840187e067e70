version: 1
title: Exponentiation II
ref: cses-1712
judge: CSES
url: https://cses.fi/problemset/task/1712
difficulty: 2
technique: Fermat's little theorem
tags: [math, modular-arithmetic, number-theory]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, large-base, special]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 6}
  small-large-base: {size: 30, shape: large-base}
  small-special: {size: 40, shape: special}
  max-random: {size: 100000}
  max-special: {size: 100000, shape: special}
verdicts:
  approaches/split-modulus.cpp: AC
  wrong/same-modulus.cpp: WA
  wrong/left-to-right.cpp: WA
  wrong/zero-base.cpp: WA
invalid: ["0\n", "100001\n1 1 1\n", "1\n-1 1 1\n", "1\n1 -1 1\n", "1\n1 1 -1\n", "1\n1000000001 1 1\n", "1\n1 1000000001 1\n", "1\n1 1 1000000001\n", "1\n1 1\n"]
