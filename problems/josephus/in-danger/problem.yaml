version: 1
title: In Danger
ref: spoj-danger
judge: SPOJ
url: https://www.spoj.com/problems/DANGER/
difficulty: 2
technique: pattern from a table
tags: [josephus, bits, parsing]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, many, largest]
  small_size: 300
  max_size: 99000000
tests:
  random-small: {size: 99}
  random-medium: {size: 100000}
  random-max: {size: 99000000}
  many-small: {size: 60, shape: many}
  many-medium: {size: 5000, shape: many}
  many-max: {size: 99000000, shape: many}
  largest-max: {size: 99000000, shape: largest}
verdicts:
  approaches/halving.cpp: AC
  approaches/recurrence.cpp: TLE
  wrong/strict-power.cpp: WA
invalid:
  - "00e0\n"
  - "05e0\n"
  - "00e1\n00e0\n"
  - "05e7\n00e0\n"
  - "5e0\n00e0\n"
  - "100e0\n00e0\n"
  - "0500\n00e0\n"
  - "e5e0\n00e0\n"
  - "05e0\n00e0\n05e0\n"
