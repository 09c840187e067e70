version: 1
title: Movie Festival
ref: cses-1629
judge: CSES
url: https://cses.fi/problemset/task/1629
difficulty: 2
technique: greedy by earliest end
tags: [sorting, greedy, intervals]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, short, extreme, equal, touching, nested, staircase]
  small_size: 12
  max_size: 200000
tests:
  small-dense: {size: 12, shape: dense}
  small-short: {size: 14, shape: short}
  small-extreme: {size: 8, shape: extreme}
  max-random: {size: 200000, shape: random}
  max-short: {size: 200000, shape: short}
  max-touching: {size: 200000, shape: touching}
verdicts:
  approaches/watch-or-skip.cpp: AC
  wrong/earliest-start.cpp: WA
  wrong/shortest-first.cpp: WA
invalid: ["0\n", "200001\n1 2\n", "1\n0 2\n", "1\n1 1000000001\n", "1\n2 2\n", "1\n3 2\n", "2\n1 2\n"]
