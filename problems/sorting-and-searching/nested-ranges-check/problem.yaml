version: 1
title: Nested Ranges Check
ref: cses-2168
judge: CSES
url: https://cses.fi/problemset/task/2168
difficulty: 3
technique: sort by start, and compare the ends
tags: [sorting, intervals, sweep-line]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, short, extreme, touching, nested, staircase]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 15, shape: dense}
  small-short: {size: 30, shape: short}
  small-touching: {size: 5, shape: touching}
  max-random: {size: 200000, shape: random}
  max-short: {size: 200000, shape: short}
  max-staircase: {size: 200000, shape: staircase}
verdicts:
  approaches/every-pair.cpp: TLE
  approaches/stack-by-end.cpp: AC
  wrong/ties-by-increasing-end.cpp: WA
invalid: ["0\n", "200001\n1 2\n", "1\n0 2\n", "1\n1 1000000001\n", "1\n2 2\n", "2\n1 2\n", "3\n1 2\n1 3\n1 2\n"]
