version: 1
title: Moving Robots
ref: cses-1726
judge: CSES
url: https://cses.fi/problemset/task/1726
difficulty: 3
technique: linearity of expectation
tags: [probability, dynamic-programming, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 6
  max_size: 100
tests:
  small-largest: {size: 7, shape: largest}
  max-random: {size: 100}
  max-odd: {size: 99, shape: largest}
  max-largest: {size: 100, shape: largest}
verdicts:
  approaches/exact.cpp: AC
  wrong/float.cpp: WA
  wrong/always-four.cpp: WA
  wrong/adds-chances.cpp: WA
invalid: ["0\n", "101\n", "1 1\n"]
