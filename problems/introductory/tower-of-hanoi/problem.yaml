version: 1
title: Tower of Hanoi
ref: cses-2165
judge: CSES
url: https://cses.fi/problemset/task/2165
difficulty: 2
technique: recursion on the smaller tower
tags: [recursion, induction]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 7
  max_size: 16
tests:
  small-five: {size: 5, shape: largest}
  small-eight: {size: 8, shape: largest}
  max-fifteen: {size: 15, shape: largest}
  max-sixteen: {size: 16, shape: largest}
verdicts:
  approaches/without-recursion.cpp: AC
  wrong/fixed-spare-peg.cpp: WA
invalid: ["0\n", "17\n", "3 3\n"]
