version: 1
title: Xor Pyramid Peak
ref: cses-2419
judge: CSES
url: https://cses.fi/problemset/task/2419
difficulty: 3
technique: the parity of binomial coefficients
tags: [bits, combinatorics, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, equal, extreme]
  small_size: 70
  max_size: 200000
tests:
  small-random: {size: 6}
  small-wide: {size: 45, shape: wide}
  small-extreme: {size: 23, shape: extreme}
  long-wide: {size: 3000, shape: wide}
  max-wide: {size: 200000, shape: wide}
  max-power: {size: 131072, shape: wide}
  max-past-power: {size: 131073, shape: wide}
verdicts:
  approaches/count-twos.cpp: AC
  approaches/row-by-row.cpp: TLE
  wrong/submasks-of-n.cpp: WA
  wrong/parity-of-remainder.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
