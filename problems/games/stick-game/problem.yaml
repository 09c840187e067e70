version: 1
title: Stick Game
ref: cses-1729
judge: CSES
url: https://cses.fi/problemset/task/1729
difficulty: 2
technique: winning and losing positions
tags: [games, dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, short-moves, odd-moves]
  small_size: 500
  max_size: 1000000
tests:
  random-small: {size: 40}
  random-medium: {size: 1500}
  random-max: {size: 1000000}
  short-moves-small: {size: 200, shape: short-moves}
  short-moves-medium: {size: 50000, shape: short-moves}
  short-moves-max: {size: 1000000, shape: short-moves}
  odd-moves-max: {size: 1000000, shape: odd-moves}
verdicts:
  approaches/grundy-values.cpp: AC
  wrong/assumes-period.cpp: WA
  wrong/assumes-sorted.cpp: WA
invalid:
  - "0 1\n1\n"
  - "1000001 1\n1\n"
  - "5 0\n\n"
  - "200 101\n1\n"
  - "5 2\n1 0\n"
  - "5 2\n1 6\n"
  - "5 3\n1 2 2\n"
  - "5 2\n2 3\n"
  - "5 2\n1\n"
  - "5 1\n1 2\n"
