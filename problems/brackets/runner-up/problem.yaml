version: 1
title: Runner-Up
ref: atcoder-abc188-c
judge: AtCoder
url: https://atcoder.jp/contests/abc188/tasks/abc188_c
difficulty: 1
technique: the best of each half
tags: [brackets, simulation]
limits: {time: 2, memory: 256}
generator:
  shapes: [random, lopsided, sorted, high]
  small_size: 64
  max_size: 65536
tests:
  random-small: {size: 32}
  random-medium: {size: 1024}
  random-max: {size: 65536}
  lopsided-small: {size: 16, shape: lopsided}
  lopsided-max: {size: 65536, shape: lopsided}
  sorted-max: {size: 65536, shape: sorted}
  high-small: {size: 16, shape: high}
verdicts:
  wrong/place-in-half.cpp: WA
  wrong/second-best.cpp: WA
invalid:
  - "0\n1\n"
  - "17\n1 2\n"
  - "1\n0 1\n"
  - "1\n1 1000000001\n"
  - "2\n1 2 3 1\n"
  - "2\n1 2 3\n"
  - "1\n1 2 3\n"
