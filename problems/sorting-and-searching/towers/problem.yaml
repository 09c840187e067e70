version: 1
title: Towers
ref: cses-1073
judge: CSES
url: https://cses.fi/problemset/task/1073
difficulty: 2
technique: greedy with binary search on the tops
tags: [greedy, binary-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, sorted, reversed, organ-pipe, zigzag]
  small_size: 10
  max_size: 200000
tests:
  small-dense: {size: 10, shape: dense}
  small-random: {size: 40, shape: random}
  small-reversed: {size: 6, shape: reversed}
  max-random: {size: 200000, shape: random}
  max-sorted: {size: 200000, shape: sorted}
  max-equal: {size: 200000, shape: equal}
  max-zigzag: {size: 200000, shape: zigzag}
verdicts:
  approaches/longest-chain.cpp: AC
  approaches/scan-the-tops.cpp: TLE
  wrong/allows-equal.cpp: WA
  wrong/largest-top.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
