version: 1
title: Primes in a Range
ref: boj-1929
judge: BOJ
url: https://www.acmicpc.net/problem/1929
difficulty: 1
technique: sieve of Eratosthenes
tags: [primes, sieve]
limits: {time: 2, memory: 256}
generator:
  shapes: [random, whole, prime-ends, square-end]
  small_size: 1000
  max_size: 1000000
tests:
  random-small: {size: 1000}
  random-max: {size: 1000000}
  prime-ends-medium: {size: 50000, shape: prime-ends}
  square-end-medium: {size: 50000, shape: square-end}
  whole-max: {size: 1000000, shape: whole}
verdicts:
  approaches/every-divisor.cpp: TLE
  approaches/linear-sieve.cpp: AC
  wrong/one-is-prime.cpp: WA
  wrong/stops-before-root.cpp: WA
invalid:
  - "0 5\n"
  - "1 1000001\n"
  - "7 5\n"
  - "1 1\n"
  - "24 28\n"
  - "3\n"
  - "3 16 1\n"
