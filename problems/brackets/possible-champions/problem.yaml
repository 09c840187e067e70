version: 1
title: Playoff Tournament
ref: codeforces-1535d
judge: Codeforces
url: https://codeforces.com/problemset/problem/1535/D
difficulty: 3
technique: counts on a heap, updated along one path
tags: [brackets, trees, dynamic-programming]
limits: {time: 2, memory: 256}
generator:
  shapes: [random, open, first-round]
  small_size: 64
  max_size: 262144
tests:
  random-small: {size: 16}
  random-medium: {size: 200}
  random-max: {size: 262144}
  open-small: {size: 64, shape: open}
  open-medium: {size: 1024, shape: open}
  open-max: {size: 262144, shape: open}
  first-round-small: {size: 32, shape: first-round}
  first-round-max: {size: 262144, shape: first-round}
verdicts:
  approaches/pass-the-difference.cpp: AC
  approaches/search-from-final.cpp: TLE
  wrong/stops-at-fixed-game.cpp: WA
  wrong/unmirrored.cpp: WA
invalid:
  - "0\n\n1\n1 0\n"
  - "19\n0\n1\n1 0\n"
  - "2\n01\n1\n1 0\n"
  - "2\n0101\n1\n1 0\n"
  - "2\n012\n1\n1 0\n"
  - "1\n0\n0\n"
  - "1\n0\n200001\n1 0\n"
  - "2\n01?\n1\n0 0\n"
  - "2\n01?\n1\n4 0\n"
  - "2\n01?\n1\n1 2\n"
  - "2\n01?\n1\n1 ??\n"
  - "2\n01?\n2\n1 0\n"
