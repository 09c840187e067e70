version: 1
title: Meet in the Middle
ref: cses-1628
judge: CSES
url: https://cses.fi/problemset/task/1628
difficulty: 3
technique: the subset sums of each half, matched by two pointers
tags: [search, two-pointers, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, colliding]
  small_size: 14
  max_size: 40
tests:
  small-dense: {size: 9, shape: dense}
  small-extreme: {size: 13, shape: extreme}
  max-random: {size: 40}
  max-wide: {size: 40, shape: wide}
  max-equal: {size: 40, shape: equal}
  max-colliding: {size: 40, shape: colliding}
verdicts:
  approaches/seeded-hash-map.cpp: AC
  approaches/unordered-map.cpp: TLE
  wrong/32-bit-count.cpp: WA
  wrong/32-bit-sums.cpp: WA
  wrong/one-partner.cpp: WA
invalid: ["0 1\n\n", "41 1\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
