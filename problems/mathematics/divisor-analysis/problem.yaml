version: 1
title: Divisor Analysis
ref: cses-2182
judge: CSES
url: https://cses.fi/problemset/task/2182
difficulty: 3
technique: add one prime power at a time
tags: [number-theory, divisors, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, large-primes, square, high]
  small_size: 6
  max_size: 100000
tests:
  small-random: {size: 6}
  small-large-primes: {size: 5, shape: large-primes}
  small-square: {size: 5, shape: square}
  small-high: {size: 4, shape: high}
  small-high-2: {size: 3, shape: high}
  small-high-3: {size: 6, shape: high}
  medium-1: {size: 200}
  medium-2: {size: 300}
  medium-3: {size: 400}
  max-random: {size: 100000}
  max-square: {size: 100000, shape: square}
  max-high: {size: 100000, shape: high}
verdicts:
  approaches/paired-divisors.cpp: AC
  wrong/count-modulo-p.cpp: WA
  wrong/halved-count.cpp: WA
invalid: ["0\n", "100001\n2 1\n", "1\n1 1\n", "1\n4 1\n", "1\n1000003 1\n", "1\n2 0\n", "1\n2 1000000001\n", "2\n3 1\n3 2\n"]
