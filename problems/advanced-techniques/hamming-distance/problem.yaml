version: 1
title: Hamming Distance
ref: cses-2136
judge: CSES
url: https://cses.fi/problemset/task/2136
difficulty: 3
technique: xor and a population count for every pair
tags: [bits, bitmasks]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, short, code, planted]
  small_size: 30
  max_size: 20000
tests:
  small-random: {size: 12}
  small-short: {size: 6, shape: short}
  small-planted: {size: 30, shape: planted}
  max-random: {size: 20000}
  max-code: {size: 20000, shape: code}
  max-planted: {size: 20000, shape: planted}
verdicts:
  approaches/pigeonhole.cpp: AC
  approaches/characters.cpp: TLE
  wrong/sorted-neighbours.cpp: WA
  wrong/drops-repeats.cpp: WA
invalid: ["1 1\n0\n", "20001 1\n0\n0\n", "2 0\n\n\n", "2 31\n0000000000000000000000000000000\n0000000000000000000000000000000\n", "2 2\n00\n0\n", "2 1\n0\n2\n", "3 1\n0\n1\n"]
