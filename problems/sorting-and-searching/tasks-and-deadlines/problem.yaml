version: 1
title: Tasks and Deadlines
ref: cses-1630
judge: CSES
url: https://cses.fi/problemset/task/1630
difficulty: 2
technique: shortest task first
tags: [sorting, greedy, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, high, reversed]
  small_size: 7
  max_size: 200000
tests:
  small-random: {size: 7, shape: random}
  small-extreme: {size: 6, shape: extreme}
  small-high: {size: 100, shape: high}
  max-random: {size: 200000, shape: random}
  max-high: {size: 200000, shape: high}
  max-dense: {size: 200000, shape: dense}
verdicts:
  approaches/count-by-second.cpp: AC
  wrong/earliest-deadline.cpp: WA
  wrong/int-clock.cpp: WA
invalid: ["0\n", "200001\n1 1\n", "1\n0 1\n", "1\n1000001 1\n", "1\n1 0\n", "1\n1 1000001\n", "2\n1 1\n"]
