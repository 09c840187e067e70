version: 1
title: Common Divisors
ref: cses-1081
judge: CSES
url: https://cses.fi/problemset/task/1081
difficulty: 2
technique: count the multiples of each candidate
tags: [number-theory, divisors, sieve]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, distinct, extreme, coprime, smooth, one-pair]
  small_size: 30
  max_size: 200000
tests:
  small-distinct: {size: 10, shape: distinct}
  small-wide: {size: 30, shape: wide}
  small-smooth: {size: 10, shape: smooth}
  max-distinct: {size: 200000, shape: distinct}
  max-random: {size: 200000}
  max-one-pair: {size: 200000, shape: one-pair}
  max-pairwise-coprime: {size: 200000, shape: coprime}
verdicts:
  approaches/seen-divisors.cpp: AC
  wrong/repeats-dropped.cpp: WA
  wrong/sorted-neighbours.cpp: WA
  wrong/all-pairs.cpp: TLE
invalid: ["1\n1\n", "200001\n1 1\n", "2\n0 1\n", "2\n1 1000001\n", "3\n1 1\n"]
