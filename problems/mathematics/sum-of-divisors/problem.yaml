version: 1
title: Sum of Divisors
ref: cses-1082
judge: CSES
url: https://cses.fi/problemset/task/1082
difficulty: 3
technique: blocks of equal quotients
tags: [number-theory, divisors, modular-arithmetic, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit, near-square]
  small_size: 2000
  max_size: 1000000000000
tests:
  small-random: {size: 2000}
  small-near-square: {size: 1000, shape: near-square}
  medium-random: {size: 1000000}
  max-largest: {size: 1000000000000, shape: largest}
  max-near-square: {size: 1000000000000, shape: near-square}
  max-random: {size: 1000000000000}
verdicts:
  approaches/hyperbola.cpp: AC
  wrong/block-overflows.cpp: WA
  wrong/halved-remainder.cpp: WA
  wrong/every-divisor.cpp: TLE
invalid: ["0\n", "1000000000001\n", "1 2\n"]
