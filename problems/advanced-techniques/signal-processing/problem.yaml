version: 1
title: Signal Processing
ref: cses-2113
judge: CSES
url: https://cses.fi/problemset/task/2113
difficulty: 4
technique: cross-correlation by the fast Fourier transform
tags: [polynomials, sequences]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, high, extreme, short-mask]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-extreme: {size: 40, shape: extreme}
  medium-wide: {size: 129, shape: wide}
  max-random: {size: 200000}
  max-high: {size: 200000, shape: high}
  max-short-mask: {size: 200000, shape: short-mask}
verdicts:
  approaches/large-prime.cpp: AC
  approaches/schoolbook.cpp: TLE
  wrong/mask-not-reversed.cpp: WA
  wrong/usual-prime.cpp: WA
  wrong/floats.cpp: WA
invalid: ["0 1\n\n1\n", "1 0\n1\n\n", "200001 1\n1\n1\n", "1 200001\n1\n1\n", "1 1\n0\n1\n", "1 1\n101\n1\n", "1 1\n1\n0\n", "1 1\n1\n101\n"]
