version: 1
title: Border Subgrid Count II
ref: cses-3418
judge: CSES
url: https://cses.fi/problemset/task/3418
difficulty: 3
technique: pairs of posts between two rows
tags: [grids, combinatorics, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-letter, two-letters, uniform, specks, patches, frames]
  small_size: 12
  max_size: 500
tests:
  small-frames: {size: 12, shape: frames}
  small-two-letters: {size: 10, shape: two-letters}
  small-specks: {size: 30, shape: specks}
  max-uniform: {size: 500, shape: uniform}
  max-frames: {size: 500, shape: frames}
  max-two-letters: {size: 500, shape: two-letters}
verdicts:
  approaches/prefix-sums.cpp: AC
  approaches/every-rectangle.cpp: TLE
  wrong/narrow-total.cpp: WA
  wrong/filled-only.cpp: WA
  wrong/top-row-only.cpp: WA
invalid: ["0 1\n", "501 1\nA\n", "1 0\nA\n", "1 27\nA\n", "1 1\nB\n", "1 1\na\n", "2 1\nAA\n", "2 1\nAA\nA\n"]
