version: 1
title: Binomial Coefficients
ref: cses-1079
judge: CSES
url: https://cses.fi/problemset/task/1079
difficulty: 2
technique: factorials and their modular inverses
tags: [combinatorics, modular-arithmetic, precomputation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, middle, ends]
  small_size: 40
  max_size: 100000
tests:
  small-random: {size: 12}
  small-middle: {size: 40, shape: middle}
  small-ends: {size: 12, shape: ends}
  max-1-middle: {size: 100000, shape: middle}
  max-2-random: {size: 100000}
  max-3-ends: {size: 100000, shape: ends}
verdicts:
  approaches/euclid.cpp: AC
  wrong/divides-remainders.cpp: WA
  wrong/three-factors.cpp: WA
  wrong/loop-per-query.cpp: TLE
invalid: ["0\n", "100001\n1 1\n", "1\n1 2\n", "1\n1 -1\n", "1\n1000001 0\n", "2\n1 1\n"]
