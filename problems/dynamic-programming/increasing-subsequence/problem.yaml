version: 1
title: Increasing Subsequence
ref: cses-1145
judge: CSES
url: https://cses.fi/problemset/task/1145
difficulty: 3
technique: smallest tail for each length
tags: [dynamic-programming, sequences, binary-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, equal, sorted, reversed, organ-pipe, runs, colliding]
  small_size: 14
  max_size: 200000
tests:
  small-dense: {size: 16, shape: dense}
  small-extreme: {size: 14, shape: extreme}
  small-reversed: {size: 8, shape: reversed}
  small-runs: {size: 16, shape: runs}
  max-random: {size: 200000}
  max-sorted: {size: 200000, shape: sorted}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
  max-runs: {size: 200000, shape: runs}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/by-value.cpp: AC
  approaches/quadratic.cpp: TLE
  wrong/allows-equal.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "1\n0\n", "1\n1000000001\n", "2\n1\n"]
