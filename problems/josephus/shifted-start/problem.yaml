version: 1
title: Shifted Start
ref: poj-3517
judge: POJ
url: http://poj.org/problem?id=3517
difficulty: 2
technique: undoing the removals
tags: [josephus, recurrence]
limits: {time: 5, memory: 64}
generator:
  shapes: [random, long-step, largest, full-lap]
  small_size: 100
  max_size: 10000
tests:
  random-small: {size: 20}
  random-medium: {size: 1000}
  random-max: {size: 10000}
  long-step-small: {size: 50, shape: long-step}
  long-step-max: {size: 10000, shape: long-step}
  largest: {size: 10000, shape: largest}
  full-lap-max: {size: 10000, shape: full-lap}
verdicts:
  approaches/rotate-order.cpp: AC
  wrong/negative-shift.cpp: WA
invalid:
  - "0 0 0\n"
  - "8 5 3\n"
  - "1 1 1\n0 0 0\n"
  - "10001 1 1\n0 0 0\n"
  - "8 0 3\n0 0 0\n"
  - "8 10001 3\n0 0 0\n"
  - "8 5 0\n0 0 0\n"
  - "8 5 9\n0 0 0\n"
  - "8 5 3\n0 1 0\n"
  - "8 5 3\n0 0 1\n"
  - "8 5 3\n0 0 0\n8 5 3\n"
  # 100 games
  - "2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n\
    2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n2 1 1\n0 0 0\n"
