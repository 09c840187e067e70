version: 1
title: Ferris Wheel
ref: cses-1090
judge: CSES
url: https://cses.fi/problemset/task/1090
difficulty: 2
technique: pair the heaviest with the lightest
tags: [sorting, greedy, two-pointers]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, high, complements]
  small_size: 12
  max_size: 200000
tests:
  small-random: {size: 11, shape: random}
  small-complements: {size: 12, shape: complements}
  small-extreme: {size: 9, shape: extreme}
  max-random: {size: 200000, shape: random}
  max-complements: {size: 200000, shape: complements}
  max-high: {size: 200000, shape: high}
verdicts:
  approaches/search-the-pairs.cpp: AC
  approaches/search-for-partner.cpp: TLE
  wrong/lightest-together.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 5\n0\n", "1 5\n6\n", "2 5\n1\n"]
