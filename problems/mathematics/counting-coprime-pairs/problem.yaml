version: 1
title: Counting Coprime Pairs
ref: cses-2417
judge: CSES
url: https://cses.fi/problemset/task/2417
difficulty: 3
technique: inclusion-exclusion with the Möbius function
tags: [number-theory, inclusion-exclusion, sieve, divisors]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, extreme, coprime, smooth, squares]
  small_size: 40
  max_size: 100000
tests:
  small-dense: {size: 12, shape: dense}
  small-smooth: {size: 40, shape: smooth}
  small-squares: {size: 30, shape: squares}
  small-extreme: {size: 20, shape: extreme}
  max-coprime: {size: 100000, shape: coprime}
  max-extreme: {size: 100000, shape: extreme}
  max-random: {size: 100000}
  max-smooth: {size: 100000, shape: smooth}
verdicts:
  approaches/exact-gcd.cpp: AC
  wrong/primes-only.cpp: WA
  wrong/int-pairs.cpp: WA
  wrong/all-pairs.cpp: TLE
invalid: ["0\n\n", "100001\n1\n", "1\n0\n", "1\n1000001\n", "2\n1\n"]
