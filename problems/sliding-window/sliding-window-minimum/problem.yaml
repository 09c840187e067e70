version: 1
title: Sliding Window Minimum
ref: cses-3221
judge: CSES
url: https://cses.fi/problemset/task/3221
difficulty: 2
technique: monotonic deque
tags: [sliding-window, queue, amortisation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, extreme, rising, falling, narrow, whole]
  small_size: 40
  max_size: 10000000
tests:
  small-random: {size: 25}
  small-wide: {size: 14, shape: wide}
  small-rising: {size: 11, shape: rising}
  max-wide: {size: 10000000, shape: wide}
  max-narrow: {size: 10000000, shape: narrow}
  max-rising: {size: 10000000, shape: rising}
  max-falling: {size: 10000000, shape: falling}
verdicts:
  approaches/blocks.cpp: AC
  approaches/multiset.cpp: TLE
  wrong/expires-late.cpp: WA
  wrong/loses-equal-value.cpp: WA
invalid: ["0 1\n0 0 0 1\n", "10000001 1\n0 0 0 1\n", "1 0\n0 0 0 1\n", "1 2\n0 0 0 1\n", "1 1\n-1 0 0 1\n", "1 1\n0 1000000001 0 1\n", "1 1\n0 0 0 0\n", "1 1\n0 0 0\n"]
