version: 1
title: Xor Pyramid Diagonal
ref: cses-3194
judge: CSES
url: https://cses.fi/problemset/task/3194
difficulty: 4
technique: xor over submasks, one bit at a time
tags: [bits, bitmasks, dynamic-programming, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, equal, extreme]
  small_size: 70
  max_size: 200000
tests:
  hole-1: {size: 3742, shape: random, seed: 369111627}
  small-random: {size: 6}
  small-wide: {size: 33, shape: wide}
  small-extreme: {size: 23, shape: extreme}
  long-wide: {size: 3000, shape: wide}
  max-wide: {size: 200000, shape: wide}
  max-extreme: {size: 200000, shape: extreme}
  max-past-power: {size: 131073, shape: wide}
verdicts:
  approaches/bands.cpp: AC
  approaches/row-by-row.cpp: TLE
  wrong/index-outside.cpp: WA
  wrong/seventeen-bits.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
