version: 1
title: System of Linear Equations
ref: cses-3154
judge: CSES
url: https://cses.fi/problemset/task/3154
difficulty: 3
technique: Gaussian elimination modulo a prime
tags: [linear-algebra, matrices, modular-arithmetic, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, extreme, sparse, dependent, contradiction, wide, tall]
  small_size: 5
  max_size: 500
tests:
  small-random: {size: 4}
  small-extreme: {size: 5, shape: extreme}
  small-dependent: {size: 12, shape: dependent}
  small-contradiction: {size: 12, shape: contradiction}
  medium-wide: {size: 200, shape: wide}
  medium-tall: {size: 200, shape: tall}
  max-random: {size: 500}
  max-sparse: {size: 500, shape: sparse}
  max-dependent: {size: 500, shape: dependent}
  max-contradiction: {size: 500, shape: contradiction}
verdicts:
  approaches/gauss-jordan.cpp: AC
  wrong/diagonal-pivots.cpp: WA
  wrong/leftover-rows-ignored.cpp: WA
  wrong/negative-remainders.cpp: WA
invalid: ["0 1\n", "1 0\n1\n", "501 1\n1 1\n", "1 501\n1 1\n", "1 1\n-1 1\n", "1 1\n1000000007 1\n", "1 1\n1 1000000007\n", "1 2\n1 1\n", "2 1\n1 1\n"]
