version: 1
title: Maximum Building I
ref: cses-1147
judge: CSES
url: https://cses.fi/problemset/task/1147
difficulty: 3
technique: a histogram for each row
tags: [stack, grids, amortisation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sparse, empty, triangle, clearings]
  small_size: 10
  max_size: 1000
tests:
  small-random: {size: 12}
  small-sparse: {size: 16, shape: sparse}
  small-triangle: {size: 9, shape: triangle}
  small-clearings: {size: 18, shape: clearings}
  max-sparse: {size: 1000, shape: sparse}
  max-empty: {size: 1000, shape: empty}
  max-triangle: {size: 1000, shape: triangle}
  max-clearings: {size: 1000, shape: clearings}
verdicts:
  approaches/hanging-lines.cpp: AC
  approaches/every-rectangle.cpp: TLE
  wrong/largest-square.cpp: WA
  wrong/whole-runs.cpp: WA
invalid: ["0 1\n", "1 0\n\n", "1001 1\n.\n", "1 2\n.\n", "2 1\n.\n", "1 1\n#\n"]
