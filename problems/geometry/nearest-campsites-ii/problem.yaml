version: 1
title: Nearest Campsites II
ref: cses-3307
judge: CSES
url: https://cses.fi/problemset/task/3307
difficulty: 4
technique: divide and conquer through the middle column
tags: [geometry, recursion, sorting, offline]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, crowded, opposite, column, diagonal]
  small_size: 20
  max_size: 100000
tests:
  small-random: {size: 30}
  small-crowded: {size: 40, shape: crowded}
  small-column: {size: 12, shape: column}
  medium-opposite: {size: 2000, shape: opposite}
  max-random: {size: 100000}
  max-column: {size: 100000, shape: column}
  max-diagonal: {size: 100000, shape: diagonal}
verdicts:
  approaches/four-sweeps.cpp: AC
  approaches/scan-outwards.cpp: TLE
  wrong/column-read-late.cpp: WA
  wrong/small-infinity.cpp: WA
invalid: ["0 1\n1 1\n", "1 0\n1 1\n", "100001 1\n1 1\n", "1 1\n1 1\n1 1\n", "1 1\n0 1\n1 1\n", "1 1\n1 1\n1 1000001\n", "1 2\n1 1\n2 2\n"]
