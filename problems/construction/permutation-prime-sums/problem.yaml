version: 1
title: Permutation Prime Sums
ref: cses-3423
judge: CSES
url: https://cses.fi/problemset/task/3423
difficulty: 2
technique: one prime settles a block at the top
tags: [construction, primes, induction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 9
  max_size: 100000
tests:
  medium-random: {size: 400}
  before-a-long-gap: {size: 31397, shape: largest}
  max-prime: {size: 99991, shape: largest}
  max: {size: 100000, shape: largest}
verdicts:
  approaches/largest-prime.cpp: AC
  wrong/prime-may-equal-n.cpp: WA
  wrong/refuses-odd.cpp: WA
invalid: ["0\n", "100001\n", "5 5\n"]
