version: 1
title: Sliding Window Inversions
ref: cses-3223
judge: CSES
url: https://cses.fi/problemset/task/3223
difficulty: 3
technique: a Fenwick tree counts the pairs gained and lost
tags: [sliding-window, fenwick, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, few-distinct, equal, extreme, reversed, organ-pipe, narrow, whole]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-few-distinct: {size: 16, shape: few-distinct}
  small-reversed: {size: 12, shape: reversed}
  max-random: {size: 200000}
  max-dense: {size: 200000, shape: dense}
  max-narrow: {size: 200000, shape: narrow}
  max-whole: {size: 200000, shape: whole}
verdicts:
  approaches/by-value.cpp: AC
  approaches/scan-window.cpp: TLE
  wrong/counts-equal.cpp: WA
  wrong/int-count.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
