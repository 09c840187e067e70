version: 1
title: All Letter Subgrid Count II
ref: cses-3416
judge: CSES
url: https://cses.fi/problemset/task/3416
difficulty: 4
technique: two pointers with a queue of two stacks
tags: [two-pointers, sliding-window, bitmasks, grids, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-letter, two-letters, uniform, specks, patches, frames]
  small_size: 12
  max_size: 500
tests:
  small-random: {size: 6}
  small-two-letters: {size: 10, shape: two-letters}
  small-patches: {size: 12, shape: patches}
  small-frames: {size: 30, shape: frames}
  max-random: {size: 500}
  max-specks: {size: 500, shape: specks}
  max-frames: {size: 500, shape: frames}
verdicts:
  approaches/first-rows.cpp: AC
  approaches/every-rectangle.cpp: TLE
  wrong/narrow-total.cpp: WA
  wrong/clears-bits.cpp: WA
invalid: ["0 1\n", "501 1\nA\n", "1 0\nA\n", "1 27\nA\n", "1 1\nB\n", "1 1\na\n", "2 1\nAA\n", "2 1\nAA\nA\n"]
