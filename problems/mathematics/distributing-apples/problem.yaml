version: 1
title: Distributing Apples
ref: cses-1716
judge: CSES
url: https://cses.fi/problemset/task/1716
difficulty: 2
technique: stars and bars
tags: [combinatorics, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, lopsided]
  small_size: 9
  max_size: 1000000
tests:
  small-random: {size: 9}
  small-largest: {size: 9, shape: largest}
  max-lopsided: {size: 9, shape: lopsided}
  max-random: {size: 1000000}
  max-largest: {size: 1000000, shape: largest}
verdicts:
  approaches/tables.cpp: AC
  wrong/short-table.cpp: RE
  wrong/swapped.cpp: WA
invalid: ["0 1\n", "1 0\n", "1000001 1\n", "1 1000001\n", "1\n"]
