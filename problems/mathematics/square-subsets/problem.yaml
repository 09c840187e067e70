version: 1
title: Square Subsets
ref: cses-3193
judge: CSES
url: https://cses.fi/problemset/task/3193
difficulty: 4
technique: the rank of exponent vectors modulo 2
tags: [linear-algebra, number-theory, bitmasks, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, smooth, squares, coprime, equal, shared-primes]
  small_size: 14
  max_size: 5000
tests:
  small-random: {size: 14}
  small-smooth: {size: 14, shape: smooth}
  small-shared-primes: {size: 16, shape: shared-primes}
  medium-wide: {size: 200, shape: wide}
  medium-shared-primes: {size: 40, shape: shared-primes}
  max-wide: {size: 5000, shape: wide}
  max-coprime: {size: 5000, shape: coprime}
  max-smooth: {size: 5000, shape: smooth}
  max-squares: {size: 5000, shape: squares}
verdicts:
  approaches/wide-vectors.cpp: AC
  wrong/small-primes-only.cpp: WA
  wrong/ignores-exponents.cpp: WA
  wrong/distinct-values.cpp: WA
invalid: ["0\n\n", "5001\n1\n", "1\n0\n", "1\n5001\n", "2\n1\n"]
