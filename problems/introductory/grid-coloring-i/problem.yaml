version: 1
title: Grid Coloring I
ref: cses-3311
judge: CSES
url: https://cses.fi/problemset/task/3311
difficulty: 1
technique: two letters for each colour of a chessboard
tags: [construction, grids, parity, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, equal, striped, row, column]
  small_size: 10
  max_size: 500
tests:
  small-random: {size: 10}
  small-striped: {size: 8, shape: striped}
  long-row: {size: 500, shape: row}
  long-column: {size: 500, shape: column}
  max-equal: {size: 500, shape: equal}
  max-random: {size: 500}
  max-striped: {size: 500, shape: striped}
verdicts:
  approaches/first-free-letter.cpp: AC
  wrong/forgets-cell-above.cpp: WA
  wrong/keeps-old-letters.cpp: WA
invalid: ["0 1\n", "1 0\n\n", "501 1\nA\n", "1 501\nA\n", "1 1\nE\n", "1 2\nA\n", "2 1\nA\n"]
