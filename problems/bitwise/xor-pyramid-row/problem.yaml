version: 1
title: Xor Pyramid Row
ref: cses-3195
judge: CSES
url: https://cses.fi/problemset/task/3195
difficulty: 3
technique: jumps of a power of two rows
tags: [bits, binary-lifting, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, equal, extreme, narrow, whole, most-jumps]
  small_size: 70
  max_size: 200000
tests:
  small-random: {size: 13}
  small-wide: {size: 45, shape: wide}
  small-most-jumps: {size: 20, shape: most-jumps}
  long-wide: {size: 3000, shape: wide}
  max-wide: {size: 200000, shape: wide}
  max-narrow: {size: 200000, shape: narrow}
  max-most-jumps: {size: 200000, shape: most-jumps}
  max-whole: {size: 200000, shape: whole}
verdicts:
  approaches/two-jump-lengths.cpp: AC
  approaches/separate-peaks.cpp: TLE
  wrong/right-to-left.cpp: WA
  wrong/climbs-k.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
