version: 1
title: Labyrinth
ref: cses-1193
judge: CSES
url: https://cses.fi/problemset/task/1193
difficulty: 2
technique: breadth-first search on a grid
tags: [graphs, grids, shortest-paths, breadth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, maze, open, snake, walled-in]
  small_size: 12
  max_size: 1000
tests:
  small-random: {size: 10}
  small-maze: {size: 12, shape: maze}
  small-open: {size: 6, shape: open}
  max-maze: {size: 1000, shape: maze}
  max-open: {size: 1000, shape: open}
  max-snake: {size: 1000, shape: snake}
  max-walled-in: {size: 1000, shape: walled-in}
verdicts:
  approaches/downhill.cpp: AC
  approaches/copies-paths.cpp: TLE
  wrong/stack-for-queue.cpp: WA
invalid: ["0 2\n", "1001 2\nAB\n", "1 1\nA\n", "1 2\n.B\n", "1 3\nABA\n", "1 3\nABB\n", "1 3\nABM\n", "1 3\nAB\n"]
