version: 1
title: Border Subgrid Count I
ref: cses-3417
judge: CSES
url: https://cses.fi/problemset/task/3417
difficulty: 4
technique: a Fenwick tree along each diagonal
tags: [fenwick, sweep-line, grids, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-letter, two-letters, uniform, specks, patches, frames]
  small_size: 12
  max_size: 3000
tests:
  small-frames: {size: 12, shape: frames}
  small-two-letters: {size: 10, shape: two-letters}
  small-specks: {size: 30, shape: specks}
  small-patches: {size: 40, shape: patches}
  max-uniform: {size: 3000, shape: uniform}
  max-frames: {size: 3000, shape: frames}
  max-specks: {size: 3000, shape: specks}
verdicts:
  approaches/blocks-of-bits.cpp: AC
  approaches/every-side.cpp: TLE
  wrong/narrow-total.cpp: WA
  wrong/largest-only.cpp: WA
invalid: ["0 1\n", "3001 1\nA\n", "1 0\nA\n", "1 27\nA\n", "1 1\nB\n", "1 1\na\n", "2 1\nAA\n", "2 1\nAA\nA\n"]
