version: 1
title: Number Spiral
ref: cses-1071
judge: CSES
url: https://cses.fi/problemset/task/1071
difficulty: 1
technique: skip the inner layers with a square
tags: [math, grids, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, turns, extreme]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 30}
  small-turns: {size: 30, shape: turns}
  small-extreme: {size: 12, shape: extreme}
  max-random: {size: 100000}
  max-turns: {size: 100000, shape: turns}
verdicts:
  approaches/from-the-diagonal.cpp: AC
  approaches/walk.cpp: TLE
  wrong/int-square.cpp: WA
  wrong/pow-square.cpp: WA
invalid: ["0\n", "100001\n1 1\n", "1\n0 1\n", "1\n1 0\n", "1\n1000000001 1\n", "1\n1 1000000001\n", "2\n1 1\n"]
