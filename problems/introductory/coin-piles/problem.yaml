version: 1
title: Coin Piles
ref: cses-1754
judge: CSES
url: https://cses.fi/problemset/task/1754
difficulty: 1
technique: solve for the number of moves of each kind
tags: [math, invariant]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, near-double, solvable, extreme]
  small_size: 40
  max_size: 100000
tests:
  small-random: {size: 30}
  small-near-double: {size: 40, shape: near-double}
  small-extreme: {size: 30, shape: extreme}
  max-near-double: {size: 100000, shape: near-double}
  max-random: {size: 100000}
  max-solvable: {size: 100000, shape: solvable}
verdicts:
  approaches/level-first.cpp: AC
  approaches/move-by-move.cpp: TLE
  wrong/sum-only.cpp: WA
  wrong/refuses-empty-piles.cpp: WA
invalid: ["0\n", "100001\n1 1\n", "1\n-1 0\n", "1\n0 -1\n", "1\n1000000001 0\n", "1\n0 1000000001\n", "2\n1 1\n"]
