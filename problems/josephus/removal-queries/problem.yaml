version: 1
title: Removal Queries
ref: cses-2164
judge: CSES
url: https://cses.fi/problemset/task/2164
difficulty: 3
technique: tracing the count back
tags: [josephus, math, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, many, late]
  small_size: 200
  max_size: 1000000000
tests:
  random-small: {size: 100}
  random-medium: {size: 100000}
  random-max: {size: 1000000000}
  many-small: {size: 200, shape: many}
  many-max: {size: 1000000000, shape: many}
  late-medium: {size: 2000, shape: late}
  late-max: {size: 1000000000, shape: late}
verdicts:
  approaches/halving.cpp: AC
  approaches/recurrence.cpp: TLE
  wrong/odd-lap.cpp: WA
invalid:
  - "0\n"
  - "100001\n1 1\n"
  - "1\n0 1\n"
  - "1\n1000000001 1\n"
  - "1\n7 0\n"
  - "1\n7 8\n"
  - "2\n7 1\n"
  - "1\n7 1\n7 2\n"
