version: 1
title: Corner Subgrid Check
ref: cses-3360
judge: CSES
url: https://cses.fi/problemset/task/3360
difficulty: 4
technique: list the pairs in each column, and stop at the first repeat
tags: [grids, amortisation, combinatorics]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-letters, lone, plane, flawed-plane]
  small_size: 30
  max_size: 3000
tests:
  small-random: {size: 20}
  small-lone: {size: 15, shape: lone}
  small-plane: {size: 25, shape: plane}
  small-flawed-plane: {size: 49, shape: flawed-plane}
  max-few-letters: {size: 3000, shape: few-letters}
  max-lone: {size: 3000, shape: lone}
  max-flawed-plane: {size: 3000, shape: flawed-plane}
verdicts:
  approaches/column-bitsets.cpp: AC
  approaches/pairs-of-rows.cpp: TLE
  wrong/nearest-row-only.cpp: WA
  wrong/marks-kept.cpp: WA
invalid: ["0 1\n", "3001 1\nA\n", "1 0\nA\n", "1 27\nA\n", "1 1\nB\n", "1 26\na\n", "2 1\nAA\n", "2 1\nAA\nA\n"]
