version: 1
title: Counting Primes
ref: yosupo-counting_primes
judge: Library Checker
url: https://judge.yosupo.jp/problem/counting_primes
difficulty: 4
technique: sieve counts over the quotients of n
tags: [primes, sieve, dynamic-programming]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, prime, square, below-square]
  small_size: 5000
  max_size: 100000000000
tests:
  below-square-medium: {size: 100000000, shape: below-square}
  prime-small: {size: 200000, shape: prime}
  random-max: {size: 100000000000}
  random-medium: {size: 10000000}
  square-max: {size: 100000000000, shape: square}
  square-small: {size: 200000, shape: square}
verdicts:
  approaches/meissel.cpp: AC
  approaches/segments.cpp: TLE
  wrong/ascending-update.cpp: WA
  wrong/int-counts.cpp: WA
invalid: ["0\n", "100000000001\n", "1e11\n", "1 2\n", ""]
