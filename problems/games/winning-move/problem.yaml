version: 1
title: Winning Move
ref: winning-move
judge: Roundtable
difficulty: 2
technique: winning and losing positions
tags: [games, primes, invariant, checker]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, many, largest]
  small_size: 300
  max_size: 1000000000
tests:
  random-small: {size: 100}
  random-max: {size: 1000000000}
  many-medium: {size: 10000, shape: many}
  many-max: {size: 1000000000, shape: many}
  largest-small: {size: 500, shape: largest}
  largest-max: {size: 1000000000, shape: largest}
verdicts:
  approaches/largest-move.cpp: AC
  wrong/composite-move.cpp: WA
  wrong/largest-prime.cpp: WA
  wrong/negative-remainder.cpp: WA
  wrong/zero-move.cpp: WA
invalid:
  - "0\n"
  - "1001\n1\n"
  - "1\n0\n"
  - "1\n1000000001\n"
  - "2\n1\n"
  - "1\n1\n2\n"
  - "2\n1 2\n"
