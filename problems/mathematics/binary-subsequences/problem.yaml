version: 1
title: Binary Subsequences
ref: cses-2430
judge: CSES
url: https://cses.fi/problemset/task/2430
difficulty: 4
technique: Euclid's algorithm on the two counts
tags: [number-theory, construction, strings, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 100
  max_size: 1000000
tests:
  small-random: {size: 100}
  small-largest: {size: 208, shape: largest}
  medium-random: {size: 10000}
  max-random: {size: 1000000}
  max-largest: {size: 1000000, shape: largest}
  max-near-limit: {size: 1000, shape: near-limit}
verdicts:
  approaches/deepening.cpp: AC
  approaches/every-string.cpp: TLE
  wrong/any-gcd.cpp: WA
  wrong/golden-ratio.cpp: WA
invalid: ["0\n", "1000001\n", "1 2\n"]
