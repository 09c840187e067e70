version: 1
title: Primality Test
ref: yosupo-primality_test
judge: Library Checker
url: https://judge.yosupo.jp/problem/primality_test
difficulty: 3
technique: Miller-Rabin test
tags: [primes, modular-arithmetic]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, primes, carmichael, many-liars, pseudoprimes]
  small_size: 2000
  max_size: 1000000000000000000
tests:
  carmichael-max: {size: 1000000000000000000, shape: carmichael}
  many-liars-max: {size: 1000000000000000000, shape: many-liars}
  primes-max: {size: 1000000000000000000, shape: primes}
  random-max: {size: 1000000000000000000}
  random-medium: {size: 50000}
  pseudoprimes-max: {size: 1000000000000000000, shape: pseudoprimes}
verdicts:
  approaches/baillie-psw.cpp: AC
  approaches/trial-division.cpp: TLE
  wrong/eight-bases.cpp: WA
  wrong/fermat.cpp: WA
invalid:
  - "0\n"
  - "100001\n2\n"
  - "1\n0\n"
  - "1\n1000000000000000001\n"
  - "2\n7\n"
  - "1\n7\n7\n"
  - "2\n7 7\n"
