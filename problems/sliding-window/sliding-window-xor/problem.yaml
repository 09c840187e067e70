version: 1
title: Sliding Window Xor
ref: cses-3426
judge: CSES
url: https://cses.fi/problemset/task/3426
difficulty: 1
technique: xor undoes itself
tags: [sliding-window, bits, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, extreme, rising, falling, narrow, whole]
  small_size: 40
  max_size: 10000000
tests:
  small-random: {size: 21}
  small-wide: {size: 13, shape: wide}
  small-extreme: {size: 8, shape: extreme}
  max-wide: {size: 10000000, shape: wide}
  max-narrow: {size: 10000000, shape: narrow}
  max-whole: {size: 10000000, shape: whole}
verdicts:
  approaches/count-windows.cpp: AC
  approaches/each-window-afresh.cpp: TLE
  wrong/partial-windows.cpp: WA
  wrong/reduces-first.cpp: WA
invalid: ["0 1\n0 0 0 1\n", "10000001 1\n0 0 0 1\n", "1 0\n0 0 0 1\n", "1 2\n0 0 0 1\n", "1 1\n-1 0 0 1\n", "1 1\n0 1000000001 0 1\n", "1 1\n0 0 0 0\n", "1 1\n0 0 0\n"]
