version: 1
title: Nearest Campsites I
ref: cses-3306
judge: CSES
url: https://cses.fi/problemset/task/3306
difficulty: 4
technique: a sweep with prefix maxima for each quadrant
tags: [geometry, sweep-line, fenwick, symmetry, offline]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, crowded, opposite, column, diagonal]
  small_size: 20
  max_size: 100000
tests:
  small-random: {size: 20}
  small-crowded: {size: 30, shape: crowded}
  small-opposite: {size: 6, shape: opposite}
  max-random: {size: 100000}
  max-column: {size: 100000, shape: column}
  max-diagonal: {size: 100000, shape: diagonal}
verdicts:
  approaches/divide-and-conquer.cpp: AC
  approaches/scan-outwards.cpp: TLE
  wrong/two-quadrants.cpp: WA
  wrong/nearby-in-x.cpp: WA
invalid: ["0 1\n1 1\n", "1 0\n1 1\n", "100001 1\n1 1\n", "1 1\n1 1\n1 1\n", "1 1\n0 1\n1 1\n", "1 1\n1 1\n1 1000001\n", "1 2\n1 1\n2 2\n"]
