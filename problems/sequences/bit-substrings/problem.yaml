version: 1
title: Bit Substrings
ref: cses-2115
judge: CSES
url: https://cses.fi/problemset/task/2115
difficulty: 4
technique: convolution with the reversed counts of prefixes
tags: [polynomials, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-ones, few-zeros, zeros, long-gaps]
  small_size: 200
  max_size: 200000
tests:
  small-random: {size: 20}
  small-few-ones: {size: 40, shape: few-ones}
  medium-few-zeros: {size: 300, shape: few-zeros}
  max-few-ones: {size: 200000, shape: few-ones}
  max-few-zeros: {size: 200000, shape: few-zeros}
  max-long-gaps: {size: 200000, shape: long-gaps}
  max-random: {size: 200000}
  max-zeros: {size: 200000, shape: zeros}
verdicts:
  approaches/three-primes.cpp: AC
  approaches/all-pairs.cpp: TLE
  wrong/one-prime.cpp: WA
  wrong/zero-as-usual.cpp: WA
invalid: ["\n", "012\n", "0 1\n", "1\n1\n"]
