version: 1
title: Counting Divisors
ref: cses-1713
judge: CSES
url: https://cses.fi/problemset/task/1713
difficulty: 2
technique: a sieve over multiples
tags: [number-theory, divisors, sieve, precomputation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, extreme, coprime, smooth, squares]
  small_size: 8
  max_size: 100000
tests:
  small-random: {size: 10}
  small-smooth: {size: 10, shape: smooth}
  small-squares: {size: 10, shape: squares}
  max-coprime: {size: 100000, shape: coprime}
  max-random: {size: 100000}
  max-smooth: {size: 100000, shape: smooth}
verdicts:
  approaches/exponents.cpp: AC
  wrong/root-twice.cpp: WA
  wrong/last-prime-lost.cpp: WA
  wrong/every-candidate.cpp: TLE
invalid: ["0\n", "100001\n1\n", "1\n0\n", "1\n1000001\n", "2\n1\n", "2\n1 2\n"]
