version: 1
title: Triangle Number Sums
ref: cses-3406
judge: CSES
url: https://cses.fi/problemset/task/3406
difficulty: 4
technique: sums of two squares
tags: [number-theory, primes, two-pointers]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-term, two-terms, prime, two-primes]
  small_size: 3000
  max_size: 1000000000000
tests:
  small-random: {size: 100}
  small-one-term: {size: 1000, shape: one-term}
  small-two-primes: {size: 3000, shape: two-primes}
  max-one-term: {size: 1000000000000, shape: one-term}
  max-prime: {size: 1000000000000, shape: prime}
  max-random: {size: 1000000000000}
  max-two-primes: {size: 1000000000000, shape: two-primes}
  max-two-terms: {size: 1000000000000, shape: two-terms}
verdicts:
  approaches/two-pointers.cpp: AC
  wrong/greedy.cpp: WA
  wrong/different-terms.cpp: WA
  wrong/all-pairs.cpp: TLE
invalid: ["0\n", "101\n1\n", "1\n0\n", "1\n1000000000001\n", "2\n1\n"]
