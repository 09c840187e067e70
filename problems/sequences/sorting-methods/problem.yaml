version: 1
title: Sorting Methods
ref: cses-1162
judge: CSES
url: https://cses.fi/problemset/task/1162
difficulty: 3
technique: inversions, cycles and increasing subsequences
tags: [permutations, sorting, fenwick, cycles, invariant, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sorted, reversed, organ-pipe, few-moves]
  small_size: 6
  max_size: 200000
tests:
  small-random: {size: 7}
  small-sorted: {size: 5, shape: sorted}
  small-reversed: {size: 6, shape: reversed}
  medium-few-moves: {size: 40, shape: few-moves}
  max-random: {size: 200000}
  max-reversed: {size: 200000, shape: reversed}
  max-few-moves: {size: 200000, shape: few-moves}
verdicts:
  approaches/other-counts.cpp: AC
  approaches/every-pair.cpp: TLE
  wrong/int-inversions.cpp: WA
  wrong/increasing-end.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "2\n1 1\n", "2\n0 1\n", "2\n1 3\n"]
