version: 1
title: Apples and Bananas
ref: cses-2111
judge: CSES
url: https://cses.fi/problemset/task/2111
difficulty: 4
technique: the product of two counting polynomials
tags: [polynomials, combinatorics, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, equal, extreme]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-extreme: {size: 40, shape: extreme}
  medium-random: {size: 257}
  max-random: {size: 200000}
  max-equal: {size: 200000, shape: equal}
  max-extreme: {size: 200000, shape: extreme}
verdicts:
  approaches/three-primes.cpp: AC
  approaches/schoolbook.cpp: TLE
  wrong/one-prime.cpp: WA
  wrong/truncates.cpp: WA
invalid: ["0 1 1\n1\n1\n", "200001 1 1\n1\n1\n", "1 0 1\n\n1\n", "1 1 0\n1\n\n", "1 200001 1\n1\n1\n", "1 1 200001\n1\n1\n", "2 1 1\n3\n1\n", "2 1 1\n1\n3\n", "2 1 1\n0\n1\n"]
