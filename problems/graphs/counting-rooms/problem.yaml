version: 1
title: Counting Rooms
ref: cses-1192
judge: CSES
url: https://cses.fi/problemset/task/1192
difficulty: 1
technique: flood fill
tags: [graphs, grids, connectivity, depth-first-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, open, chessboard, snake, maze]
  small_size: 12
  max_size: 1000
tests:
  small-random: {size: 12}
  small-chessboard: {size: 7, shape: chessboard}
  small-maze: {size: 11, shape: maze}
  max-random: {size: 1000}
  max-open: {size: 1000, shape: open}
  max-chessboard: {size: 1000, shape: chessboard}
  max-snake: {size: 1000, shape: snake}
verdicts:
  approaches/union-find.cpp: AC
  approaches/fresh-marks.cpp: TLE
  wrong/right-and-down.cpp: WA
invalid: ["0 1\n", "1 0\n\n", "1001 1\n.\n", "1 2\n.\n", "2 1\n.\n", "1 1\nA\n"]
