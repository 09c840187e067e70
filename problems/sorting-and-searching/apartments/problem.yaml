version: 1
title: Apartments
ref: cses-1084
judge: CSES
url: https://cses.fi/problemset/task/1084
difficulty: 2
technique: greedy matching with two pointers
tags: [sorting, greedy, two-pointers]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, sorted, borderline, anything-fits]
  small_size: 30
  max_size: 200000
tests:
  small-dense: {size: 15, shape: dense}
  small-random: {size: 30, shape: random}
  small-borderline: {size: 20, shape: borderline}
  max-random: {size: 200000, shape: random}
  max-dense: {size: 200000, shape: dense}
  max-borderline: {size: 200000, shape: borderline}
  max-anything-fits: {size: 200000, shape: anything-fits}
verdicts:
  approaches/waiting-queue.cpp: AC
  approaches/scan.cpp: TLE
  wrong/closest-size.cpp: WA
invalid: ["0 1 0\n\n1\n", "1 0 0\n1\n\n", "200001 1 0\n1\n1\n", "1 200001 0\n1\n1\n", "1 1 -1\n1\n1\n", "1 1 1000000001\n1\n1\n", "1 1 0\n0\n1\n", "1 1 0\n1\n1000000001\n", "1 2 0\n1\n1\n"]
