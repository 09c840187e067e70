version: 1
title: Bracket with Byes
ref: boj-1057
judge: BOJ
url: https://www.acmicpc.net/problem/1057
difficulty: 1
technique: follow two players by halving
tags: [brackets, simulation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, neighbours, byes]
  small_size: 300
  max_size: 100000
tests:
  random-small: {size: 50}
  random-max: {size: 100000}
  neighbours-small: {size: 100, shape: neighbours}
  neighbours-max: {size: 100000, shape: neighbours}
  byes-small: {size: 100, shape: byes}
  byes-max: {size: 100000, shape: byes}
verdicts:
  wrong/skips-bye-rounds.cpp: WA
  wrong/too-few-rounds.cpp: WA
invalid:
  - "1 1 1\n"
  - "100001 1 2\n"
  - "5 0 2\n"
  - "5 6 2\n"
  - "5 2 0\n"
  - "5 2 6\n"
  - "5 3 3\n"
  - "5 1\n"
