version: 1
title: Filled Subgrid Count I
ref: cses-3413
judge: CSES
url: https://cses.fi/problemset/task/3413
difficulty: 2
technique: the largest square at each corner
tags: [dynamic-programming, grids, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-letter, two-letters, uniform, specks, patches, frames]
  small_size: 12
  max_size: 3000
tests:
  small-patches: {size: 12, shape: patches}
  small-two-letters: {size: 10, shape: two-letters}
  small-specks: {size: 30, shape: specks}
  max-uniform: {size: 3000, shape: uniform}
  max-patches: {size: 3000, shape: patches}
  max-two-letters: {size: 3000, shape: two-letters}
verdicts:
  approaches/prefix-sums.cpp: AC
  approaches/grow-each-square.cpp: TLE
  wrong/narrow-total.cpp: WA
  wrong/two-neighbours.cpp: WA
invalid: ["0 1\n", "3001 1\nA\n", "1 0\nA\n", "1 27\nA\n", "1 1\nB\n", "1 1\na\n", "2 1\nAA\n", "2 1\nAA\nA\n"]
