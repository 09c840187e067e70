version: 1
title: Room Allocation
ref: cses-1164
judge: CSES
url: https://cses.fi/problemset/task/1164
difficulty: 3
technique: greedy by arrival, with a heap of rooms
tags: [sorting, greedy, intervals, heap, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, short, extreme, equal, touching, nested, staircase]
  small_size: 9
  max_size: 200000
tests:
  small-dense: {size: 9, shape: dense}
  small-short: {size: 25, shape: short}
  small-touching: {size: 6, shape: touching}
  max-random: {size: 200000, shape: random}
  max-short: {size: 200000, shape: short}
  max-staircase: {size: 200000, shape: staircase}
  max-touching: {size: 200000, shape: touching}
verdicts:
  approaches/free-rooms.cpp: AC
  approaches/scan-the-rooms.cpp: TLE
  wrong/same-day.cpp: WA
  wrong/by-departure.cpp: WA
invalid: ["0\n", "200001\n1 2\n", "1\n0 2\n", "1\n1 1000000001\n", "1\n3 2\n", "2\n1 2\n"]
