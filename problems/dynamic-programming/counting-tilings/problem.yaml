version: 1
title: Counting Tilings
ref: cses-2181
judge: CSES
url: https://cses.fi/problemset/task/2181
difficulty: 4
technique: broken profile
tags: [dynamic-programming, bitmasks, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, even-area]
  small_size: 10
  max_size: 1000
tests:
  small-even-area: {size: 7, shape: even-area}
  medium-even-area: {size: 101, shape: even-area}
  max-even-area: {size: 1000, shape: even-area}
verdicts:
  approaches/column-by-column.cpp: AC
  wrong/wraps-around.cpp: WA
  wrong/adds-every-ending.cpp: WA
invalid: ["0 1\n", "11 1\n", "1 0\n", "1 1001\n", "4\n"]
