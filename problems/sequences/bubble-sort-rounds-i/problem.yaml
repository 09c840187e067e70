version: 1
title: Bubble Sort Rounds I
ref: cses-3151
judge: CSES
url: https://cses.fi/problemset/task/3151
difficulty: 3
technique: an element moves left one place a round
tags: [sorting, invariant, sequences]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, few-distinct, extreme, sorted, reversed, zigzag]
  small_size: 30
  max_size: 200000
tests:
  small-dense: {size: 25, shape: dense}
  small-sorted: {size: 6, shape: sorted}
  small-reversed: {size: 7, shape: reversed}
  small-extreme: {size: 30, shape: extreme}
  max-random: {size: 200000}
  max-few-distinct: {size: 200000, shape: few-distinct}
  max-reversed: {size: 200000, shape: reversed}
verdicts:
  approaches/larger-before.cpp: AC
  approaches/run-the-rounds.cpp: TLE
  wrong/ties-reversed.cpp: WA
  wrong/either-direction.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
