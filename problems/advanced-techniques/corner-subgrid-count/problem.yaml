version: 1
title: Corner Subgrid Count
ref: cses-2137
judge: CSES
url: https://cses.fi/problemset/task/2137
difficulty: 3
technique: the common columns of two rows, 64 at a time
tags: [bits, grids, combinatorics]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sparse, dense, black]
  small_size: 70
  max_size: 3000
tests:
  small-random: {size: 9}
  small-dense: {size: 30, shape: dense}
  one-word: {size: 64}
  over-one-word: {size: 65, shape: dense}
  max-random: {size: 3000}
  max-black: {size: 3000, shape: black}
verdicts:
  approaches/four-russians.cpp: AC
  approaches/cell-by-cell.cpp: TLE
  wrong/32-bit-count.cpp: WA
  wrong/32-bit-popcount.cpp: WA
invalid: ["0\n", "3001\n0\n", "1\n2\n", "2\n01\n", "2\n01\n0\n", "2\n0 1\n0 1\n"]
