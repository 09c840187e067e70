version: 1
title: One Bit Positions
ref: cses-2112
judge: CSES
url: https://cses.fi/problemset/task/2112
difficulty: 4
technique: the product of a polynomial and its reverse
tags: [polynomials, strings]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ones, sparse, periodic]
  small_size: 70
  max_size: 200000
tests:
  small-random: {size: 17}
  small-periodic: {size: 64, shape: periodic}
  medium-random: {size: 1025}
  max-random: {size: 200000}
  max-ones: {size: 200000, shape: ones}
  max-sparse: {size: 200000, shape: sparse}
verdicts:
  approaches/modular-product.cpp: AC
  approaches/pairs-of-ones.cpp: TLE
  wrong/no-padding.cpp: WA
  wrong/not-reversed.cpp: WA
invalid: ["\n", "1\n", "012\n", "0 1\n", "2\n11\n"]
