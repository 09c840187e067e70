version: 1
title: Factorize
ref: yosupo-factorize
judge: Library Checker
url: https://judge.yosupo.jp/problem/factorize
difficulty: 4
technique: Pollard's rho
tags: [primes, modular-arithmetic, cycle-finding]
limits: {time: 10, memory: 256}
generator:
  shapes: [random, balanced, powers, rho-traps]
  small_size: 100000
  max_size: 1000000000000000000
tests:
  balanced-max: {size: 1000000000000000000, shape: balanced}
  balanced-medium: {size: 100000000, shape: balanced}
  powers-max: {size: 1000000000000000000, shape: powers}
  random-max: {size: 1000000000000000000}
  random-medium: {size: 10000000000}
  rho-traps-max: {size: 1000000000000000000, shape: rho-traps}
  rho-traps-medium: {size: 1000000000, shape: rho-traps}
verdicts:
  approaches/lehman.cpp: AC
  approaches/trial-division.cpp: TLE
  wrong/one-polynomial.cpp: TLE
  wrong/rest-is-prime.cpp: WA
  wrong/unsorted.cpp: WA
invalid:
  - "0\n"
  - "101\n6\n"
  - "1\n0\n"
  - "1\n1000000000000000001\n"
  - "2\n6\n"
  - "1\n6\n6\n"
  - "2\n6 6\n"
