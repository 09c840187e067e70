version: 1
title: World Cup
ref: codeforces-931b
judge: Codeforces
url: https://codeforces.com/problemset/problem/931/B
difficulty: 1
technique: smallest common block
tags: [brackets, simulation]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, neighbours]
  small_size: 256
  max_size: 256
tests:
  random-16: {size: 16}
  random-64: {size: 64}
  random-256: {size: 256}
  neighbours-32: {size: 32, shape: neighbours}
  neighbours-128: {size: 128, shape: neighbours}
  neighbours-256: {size: 256, shape: neighbours}
verdicts:
  wrong/final-by-distance.cpp: WA
  wrong/ordered-teams.cpp: WA
invalid:
  - "1 1 1\n"
  - "512 1 2\n"
  - "12 1 2\n"
  - "4 0 2\n"
  - "4 5 2\n"
  - "4 2 0\n"
  - "4 2 5\n"
  - "4 4 4\n"
  - "4 1 2 3\n"
