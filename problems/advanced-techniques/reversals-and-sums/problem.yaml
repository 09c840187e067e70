version: 1
title: Reversals and Sums
ref: cses-2074
judge: CSES
url: https://cses.fi/problemset/task/2074
difficulty: 4
technique: an implicit treap with sums and lazy reversals
tags: [data-structures, range-queries, trees]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, boundaries, short, extreme, high-updates]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 12}
  small-boundaries: {size: 150, shape: boundaries}
  small-extreme: {size: 25, shape: extreme}
  max-random: {size: 200000}
  max-boundaries: {size: 200000, shape: boundaries}
  max-high-updates: {size: 200000, shape: high-updates}
verdicts:
  approaches/pieces.cpp: AC
  approaches/plain-array.cpp: TLE
  wrong/32-bit-sums.cpp: WA
invalid: ["0 1\n\n2 1 1\n", "200001 1\n1\n2 1 1\n", "1 0\n1\n", "1 100001\n1\n2 1 1\n", "1 1\n-1\n2 1 1\n", "1 1\n1000000001\n2 1 1\n", "1 1\n1\n3 1 1\n", "2 1\n1 1\n1 2 1\n", "2 1\n1 1\n2 1 3\n"]
