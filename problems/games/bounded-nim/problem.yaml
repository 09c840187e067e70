version: 1
title: Bounded Nim
ref: cses-1098
judge: CSES
url: https://cses.fi/problemset/task/1098
difficulty: 2
technique: xor of periodic Grundy values
tags: [games, nim, sprague-grundy]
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
  approaches/count-remainders.cpp: AC
  wrong/mod-three.cpp: WA
  wrong/total-mod-four.cpp: WA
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
