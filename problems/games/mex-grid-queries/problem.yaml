version: 1
title: Mex Grid Queries
ref: cses-1157
judge: CSES
url: https://cses.fi/problemset/task/1157
difficulty: 2
technique: Grundy values of two Nim heaps
tags: [nim, sprague-grundy, bits, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, lopsided]
  small_size: 70
  max_size: 1000000000
tests:
  small-random: {size: 60}
  small-lopsided: {size: 20, shape: lopsided}
  max-random: {size: 1000000000}
  max-largest: {size: 1000000000, shape: largest}
verdicts:
  approaches/quarters.cpp: AC
  wrong/counts-from-one.cpp: WA
  wrong/adds-the-distances.cpp: WA
invalid: ["0 1\n", "1 0\n", "1000000001 1\n", "1 1000000001\n", "1\n"]
