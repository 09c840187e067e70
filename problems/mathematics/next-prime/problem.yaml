version: 1
title: Next Prime
ref: cses-3396
judge: CSES
url: https://cses.fi/problemset/task/3396
difficulty: 2
technique: trial division by sieved primes
tags: [number-theory, primes, sieve]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, prime, square, pseudoprime, near-limit]
  small_size: 3000
  max_size: 1000000000000
tests:
  small-random: {size: 100}
  small-square: {size: 3000, shape: square}
  max-near-limit: {size: 1000, shape: near-limit}
  max-prime: {size: 1000000000000, shape: prime}
  max-pseudoprime: {size: 1000000000000, shape: pseudoprime}
  max-random: {size: 1000000000000}
  max-square: {size: 1000000000000, shape: square}
verdicts:
  approaches/miller-rabin.cpp: AC
  wrong/root-left-out.cpp: WA
  wrong/fermat-test.cpp: WA
  wrong/every-divisor.cpp: TLE
invalid: ["0\n", "21\n1\n", "1\n0\n", "1\n1000000000001\n", "2\n1\n"]
