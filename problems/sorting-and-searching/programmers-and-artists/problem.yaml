version: 1
title: Programmers and Artists
ref: cses-2426
judge: CSES
url: https://cses.fi/problemset/task/2426
difficulty: 4
technique: sort by difference, then a heap from each end
tags: [greedy, sorting, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, high, all-rounders, all-hired]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 10}
  small-dense: {size: 20, shape: dense}
  small-extreme: {size: 25, shape: extreme}
  small-all-rounders: {size: 30, shape: all-rounders}
  max-random: {size: 200000}
  max-high: {size: 200000, shape: high}
  max-all-rounders: {size: 200000, shape: all-rounders}
  max-all-hired: {size: 200000, shape: all-hired}
verdicts:
  approaches/retrain.cpp: AC
  approaches/select-at-each-cut.cpp: TLE
  wrong/programmers-first.cpp: WA
  wrong/both-ends.cpp: WA
  wrong/int-sum.cpp: WA
invalid: ["0 0 0\n", "0 0 200001\n1 1\n", "1 1 1\n1 1\n", "-1 1 1\n1 1\n", "1 0 1\n0 1\n", "1 0 1\n1 1000000001\n"]
