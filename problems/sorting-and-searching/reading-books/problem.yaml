version: 1
title: Reading Books
ref: cses-1631
judge: CSES
url: https://cses.fi/problemset/task/1631
difficulty: 2
technique: two lower bounds, and a schedule that meets them
tags: [greedy, math, construction]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, high, about-half]
  small_size: 4
  max_size: 200000
tests:
  small-random: {size: 4, shape: random}
  small-about-half: {size: 5, shape: about-half}
  small-wide: {size: 20, shape: wide}
  max-random: {size: 200000, shape: random}
  max-high: {size: 200000, shape: high}
  max-about-half: {size: 200000, shape: about-half}
verdicts:
  approaches/play-the-schedule.cpp: AC
  wrong/sum-only.cpp: WA
  wrong/int-sum.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
