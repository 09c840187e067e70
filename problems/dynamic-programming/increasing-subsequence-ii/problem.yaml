version: 1
title: Increasing Subsequence II
ref: cses-1748
judge: CSES
url: https://cses.fi/problemset/task/1748
difficulty: 3
technique: sums of earlier counts in a Fenwick tree
tags: [dynamic-programming, sequences, fenwick, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, few-distinct, equal, sorted, reversed, plateaus, colliding]
  small_size: 14
  max_size: 200000
tests:
  small-dense: {size: 16, shape: dense}
  small-extreme: {size: 14, shape: extreme}
  small-reversed: {size: 8, shape: reversed}
  medium-sorted: {size: 70, shape: sorted}
  max-random: {size: 200000}
  max-sorted: {size: 200000, shape: sorted}
  max-plateaus: {size: 200000, shape: plateaus}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/divide-and-conquer.cpp: AC
  approaches/hashed-ranks.cpp: TLE
  approaches/quadratic.cpp: TLE
  wrong/allows-equal.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "1\n0\n", "1\n1000000001\n", "2\n1\n"]
