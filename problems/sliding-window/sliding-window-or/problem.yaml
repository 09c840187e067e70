version: 1
title: Sliding Window Or
ref: cses-3405
judge: CSES
url: https://cses.fi/problemset/task/3405
difficulty: 3
technique: suffixes and prefixes of blocks
tags: [sliding-window, bits, amortisation, queue]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, extreme, rising, falling, narrow, whole, one-bit]
  small_size: 40
  max_size: 10000000
tests:
  small-random: {size: 24}
  small-one-bit: {size: 33, shape: one-bit}
  small-narrow: {size: 17, shape: narrow}
  max-rising: {size: 10000000, shape: rising}
  max-falling: {size: 10000000, shape: falling}
  max-narrow: {size: 10000000, shape: narrow}
  max-one-bit: {size: 10000000, shape: one-bit}
verdicts:
  approaches/doubling.cpp: AC
  approaches/stop-when-full.cpp: TLE
  wrong/clears-bits.cpp: WA
  wrong/keeps-prefix.cpp: WA
invalid: ["0 1\n0 0 0 1\n", "10000001 1\n0 0 0 1\n", "1 0\n0 0 0 1\n", "1 2\n0 0 0 1\n", "1 1\n-1 0 0 1\n", "1 1\n0 1000000001 0 1\n", "1 1\n0 0 0 0\n", "1 1\n0 0 0\n"]
