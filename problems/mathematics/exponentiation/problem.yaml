version: 1
title: Exponentiation
ref: cses-1095
judge: CSES
url: https://cses.fi/problemset/task/1095
difficulty: 1
technique: exponentiation by squaring
tags: [math, modular-arithmetic, bits]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, large-base, extreme]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 10}
  small-large-base: {size: 10, shape: large-base}
  small-extreme: {size: 20, shape: extreme}
  max-extreme: {size: 200000, shape: extreme}
  max-random: {size: 200000}
verdicts:
  approaches/halving.cpp: AC
  wrong/int-product.cpp: WA
  wrong/zero-base.cpp: WA
  wrong/one-at-a-time.cpp: TLE
invalid: ["0\n", "200001\n1 1\n", "1\n-1 1\n", "1\n1 -1\n", "1\n1000000001 1\n", "1\n1 1000000001\n", "2\n1 1\n"]
