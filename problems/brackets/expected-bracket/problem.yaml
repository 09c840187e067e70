version: 1
title: Expected Bracket
ref: programmers-12985
judge: Programmers
url: https://school.programmers.co.kr/learn/courses/30/lessons/12985
difficulty: 2
technique: paths in a binary tree as bits
tags: [brackets, bits, trees]
limits: {time: 1, memory: 256}
signature: int solution(int n, int a, int b)
generator:
  shapes: [random, any-round, neighbours]
  small_size: 256
  max_size: 1048576
tests:
  random-1: {size: 16}
  random-2: {size: 1024}
  random-3: {size: 1048576}
  any-round-1: {size: 64, shape: any-round}
  any-round-2: {size: 32768, shape: any-round}
  any-round-3: {size: 1048576, shape: any-round}
  any-round-4: {size: 1048576, shape: any-round}
  neighbours-1: {size: 256, shape: neighbours}
  neighbours-2: {size: 1048576, shape: neighbours}
verdicts:
  approaches/round-by-round.cpp: AC
  approaches/strip-prefix.cpp: AC
  wrong/neighbours.cpp: WA
  wrong/numbered-from-one.cpp: WA
  wrong/strip-by-halving.cpp: WA
invalid:
  - "1 1 1\n"
  - "2097152 1 2\n"
  - "6 1 2\n"
  - "8 0 2\n"
  - "8 9 2\n"
  - "8 2 0\n"
  - "8 2 9\n"
  - "8 3 3\n"
  - "8 4\n"
  - "8 4 7 1\n"
