version: 1
title: Play the Judge
ref: play-the-judge
judge: Roundtable
difficulty: 2
technique: restoring an invariant
tags: [games, primes, invariant, interactive]
limits: {time: 1, memory: 256}
# An input is "N cap". Only N is sent to the contestant; cap bounds the judge's moves while it is
# losing, and so sets the length of the game. The answer files are empty.
generator:
  shapes: [random, long]
  small_size: 300
  max_size: 10000
tests:
  random-1: {size: 50}
  random-2: {size: 1000}
  random-3: {size: 10000}
  long-1: {size: 303, shape: long}
  long-2: {size: 10000, shape: long}
verdicts:
  wrong/greedy.cpp: WA
  wrong/illegal-move.cpp: WA
  wrong/no-flush.cpp: TLE
invalid:
  - "1 1\n"
  - "10001 1\n"
  - "10002 1\n"
  - "5 1\n"
  - "2 0\n"
  - "2 10001\n"
  - "2\n"
