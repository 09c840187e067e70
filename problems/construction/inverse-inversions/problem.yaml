version: 1
title: Inverse Inversions
ref: cses-2214
judge: CSES
url: https://cses.fi/problemset/task/2214
difficulty: 2
technique: write the largest or the smallest unused number
tags: [construction, greedy, permutations, overflow, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few, most]
  small_size: 8
  max_size: 1000000
tests:
  small-random: {size: 8}
  small-few: {size: 30, shape: few}
  medium-random: {size: 300}
  overflow: {size: 100000, shape: most}
  max-random: {size: 1000000}
  max-most: {size: 1000000, shape: most}
verdicts:
  approaches/reversed-tail.cpp: AC
  approaches/one-swap-at-a-time.cpp: TLE
  wrong/int-count.cpp: WA
  wrong/strictly-greater.cpp: WA
invalid: ["0 0\n", "1000001 0\n", "1 1\n", "4 7\n", "4 -1\n", "4\n"]
