version: 1
title: Staircase Nim
ref: cses-1099
judge: CSES
url: https://cses.fi/problemset/task/1099
difficulty: 3
technique: reduction to Nim by reversible moves
tags: [games, nim, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, many, singles, long-lost, long-won]
  small_size: 7
  max_size: 1000000000
tests:
  random-large: {size: 1000000000}
  many-small: {size: 7, shape: many}
  many-medium: {size: 1000, shape: many}
  many-max: {size: 1000000000, shape: many}
  singles-max: {size: 1000000000, shape: singles}
  long-lost-max: {size: 1000000000, shape: long-lost}
  long-won-max: {size: 1000000000, shape: long-won}
verdicts:
  approaches/count-bits.cpp: AC
  wrong/from-the-top.cpp: WA
  wrong/odd-stairs.cpp: WA
invalid:
  - "0\n"
  - "200001\n1\n1\n"
  - "1\n0\n\n"
  - "1\n200001\n1\n"
  - "1\n2\n1 -1\n"
  - "1\n2\n1 1000000001\n"
  - "1\n2\n1\n"
  - "1\n1\n1 1\n"
  - "2\n1\n1\n"
