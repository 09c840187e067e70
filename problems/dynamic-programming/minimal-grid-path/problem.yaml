version: 1
title: Minimal Grid Path
ref: cses-3359
judge: CSES
url: https://cses.fi/problemset/task/3359
difficulty: 3
technique: keep every cell that ties for the best prefix
tags: [dynamic-programming, greedy, grids, strings]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, two-letters, few-flaws, late-difference]
  small_size: 8
  max_size: 3000
tests:
  small-random: {size: 8}
  small-two-letters: {size: 9, shape: two-letters}
  medium-random: {size: 300}
  medium-late-difference: {size: 40, shape: late-difference}
  max-late-difference: {size: 3000, shape: late-difference}
  max-few-flaws: {size: 3000, shape: few-flaws}
  max-two-letters: {size: 3000, shape: two-letters}
verdicts:
  approaches/order-from-the-end.cpp: AC
  approaches/word-in-every-cell.cpp: TLE
  wrong/ties-go-right.cpp: WA
invalid: ["0\n", "3001\nA\n", "1\na\n", "2\nAB\n", "2\nAB\nC\n", "1\nAB\n"]
