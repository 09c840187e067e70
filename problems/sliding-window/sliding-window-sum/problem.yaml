version: 1
title: Sliding Window Sum
ref: cses-3220
judge: CSES
url: https://cses.fi/problemset/task/3220
difficulty: 1
technique: add the value that enters, subtract the one that leaves
tags: [sliding-window, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, extreme, rising, falling, narrow, whole]
  small_size: 40
  max_size: 10000000
tests:
  small-random: {size: 20}
  small-wide: {size: 12, shape: wide}
  small-extreme: {size: 9, shape: extreme}
  max-wide: {size: 10000000, shape: wide}
  max-narrow: {size: 10000000, shape: narrow}
  max-whole: {size: 10000000, shape: whole}
verdicts:
  approaches/two-streams.cpp: AC
  approaches/every-window.cpp: TLE
  wrong/reduces-first.cpp: WA
  wrong/int-sum.cpp: WA
  wrong/int-product.cpp: WA
invalid: ["0 1\n0 0 0 1\n", "10000001 1\n0 0 0 1\n", "1 0\n0 0 0 1\n", "1 2\n0 0 0 1\n", "1 1\n-1 0 0 1\n", "1 1\n0 1000000001 0 1\n", "1 1\n0 0 0 0\n", "1 1\n0 0 0\n"]
