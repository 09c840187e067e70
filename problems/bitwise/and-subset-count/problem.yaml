version: 1
title: And Subset Count
ref: cses-3141
judge: CSES
url: https://cses.fi/problemset/task/3141
difficulty: 4
technique: sums over supersets, and their inverse
tags: [bits, bitmasks, inclusion-exclusion, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, equal, extreme, few-bits, many-bits]
  small_size: 14
  max_size: 200000
tests:
  small-wide: {size: 12, shape: wide}
  small-many-bits: {size: 15, shape: many-bits}
  small-extreme: {size: 16, shape: extreme}
  long-many-bits: {size: 300, shape: many-bits}
  max-wide: {size: 200000, shape: wide}
  max-many-bits: {size: 200000, shape: many-bits}
  max-few-bits: {size: 200000, shape: few-bits}
  max-power: {size: 131072, shape: extreme}
verdicts:
  approaches/two-halves.cpp: AC
  approaches/one-by-one.cpp: TLE
  wrong/counts-empty.cpp: WA
  wrong/negative-remainder.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n-1\n", "2\n1 3\n"]
