version: 1
title: All Letter Subgrid Count I
ref: cses-3415
judge: CSES
url: https://cses.fi/problemset/task/3415
difficulty: 3
technique: the largest square without each letter
tags: [dynamic-programming, grids, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-letter, two-letters, uniform, specks, patches, frames]
  small_size: 12
  max_size: 3000
tests:
  small-random: {size: 6}
  small-two-letters: {size: 10, shape: two-letters}
  small-patches: {size: 12, shape: patches}
  small-frames: {size: 40, shape: frames}
  max-random: {size: 3000}
  max-specks: {size: 3000, shape: specks}
verdicts:
  approaches/doubling.cpp: AC
  approaches/grow-each-square.cpp: TLE
  wrong/narrow-total.cpp: WA
  wrong/present-letters.cpp: WA
invalid: ["0 1\n", "3001 1\nA\n", "1 0\nA\n", "1 27\nA\n", "1 1\nB\n", "1 1\na\n", "2 1\nAA\n", "2 1\nAA\nA\n"]
