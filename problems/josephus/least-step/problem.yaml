version: 1
title: Least Step
ref: uva-440
judge: UVa
url: https://onlinejudge.org/external/4/440.pdf
difficulty: 2
technique: search over a recurrence
tags: [josephus, recurrence, search]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, every-ring, many, largest]
  small_size: 30
  max_size: 1000
tests:
  random-1: {size: 20}
  random-2: {size: 70}
  random-max: {size: 1000}
  every-ring-small: {size: 40, shape: every-ring}
  every-ring-max: {size: 1000, shape: every-ring}
  many-max: {size: 1000, shape: many}
  largest-max: {size: 1000, shape: largest}
verdicts:
  wrong/full-ring.cpp: WA
  wrong/short-search.cpp: WA
invalid: ["0\n", "3\n", "2\n0\n", "3\n2\n0\n", "150\n0\n", "3\n150\n0\n", "3 4\n0\n", "3\n0\n4\n"]
