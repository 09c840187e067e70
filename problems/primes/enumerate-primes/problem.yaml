version: 1
title: Enumerate Primes
ref: yosupo-enumerate_primes
judge: Library Checker
url: https://judge.yosupo.jp/problem/enumerate_primes
difficulty: 3
technique: segmented sieve on a wheel
tags: [primes, sieve, cache]
limits: {time: 10, memory: 256}
generator:
  shapes: [random, dense, prime-end, square-end]
  small_size: 3000
  max_size: 500000000
tests:
  dense-max: {size: 500000000, shape: dense}
  dense-small: {size: 500, shape: dense}
  million-listed: {size: 15485866, shape: dense}
  prime-end-medium: {size: 200000, shape: prime-end}
  random-medium: {size: 200000}
  square-end-large: {size: 50000000, shape: square-end}
verdicts:
  approaches/odd-blocks.cpp: AC
  approaches/trial-division.cpp: TLE
  wrong/byte-table.cpp: MLE
  wrong/wheel-primes-always.cpp: WA
invalid:
  - "0 1 0\n"
  - "500000001 100 0\n"
  - "10 0 0\n"
  - "10 11 0\n"
  - "10 3 -1\n"
  - "10 3 3\n"
  - "15485867 1 0\n"
  - "500000000 26 25\n"
  - "10 3\n"
