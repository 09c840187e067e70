version: 1
title: Many Heaps at Once
ref: cses-2208
judge: CSES
url: https://cses.fi/problemset/task/2208
difficulty: 2
technique: copying the opponent's move
tags: [games, parity, invariant]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, many, singles, long-lost, long-won]
  small_size: 9
  max_size: 1000000000
tests:
  random-large: {size: 1000000000}
  many-small: {size: 9, shape: many}
  many-medium: {size: 1000, shape: many}
  many-max: {size: 1000000000, shape: many}
  singles-max: {size: 1000000000, shape: singles}
  long-lost-max: {size: 1000000000, shape: long-lost}
  long-won-max: {size: 1000000000, shape: long-won}
verdicts:
  approaches/common-divisor.cpp: AC
  wrong/stops-reading.cpp: WA
  wrong/xor-of-parities.cpp: WA
invalid:
  - "0\n"
  - "200001\n1\n1\n"
  - "1\n0\n\n"
  - "1\n200001\n1\n"
  - "1\n2\n1 0\n"
  - "1\n2\n1 1000000001\n"
  - "1\n2\n1\n"
  - "1\n1\n1 1\n"
  - "2\n1\n1\n"
