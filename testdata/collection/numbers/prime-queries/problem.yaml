version: 1
title: Prime Queries
ref: example-PRIMES
judge: CodeChef
url: https://judge.example/problems/PRIMES
difficulty: 3
technique: a sieve
tags: [primes]
limits: {time: 5, memory: 256}
generator: {small_size: 30, max_size: 5000}
tests:
  few: {size: 30}
  many: {size: 5000}
verdicts:
  approaches/trial-division.cpp: AC
  wrong/squares.cpp: WA
invalid: ["1\n1\n"]
