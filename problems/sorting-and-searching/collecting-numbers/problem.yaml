version: 1
title: Collecting Numbers
ref: cses-2216
judge: CSES
url: https://cses.fi/problemset/task/2216
difficulty: 2
technique: compare the positions of consecutive values
tags: [sequences]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sorted, reversed, organ-pipe, zigzag]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 15, shape: random}
  small-sorted: {size: 6, shape: sorted}
  small-zigzag: {size: 9, shape: zigzag}
  max-random: {size: 200000, shape: random}
  max-reversed: {size: 200000, shape: reversed}
verdicts:
  approaches/simulation.cpp: TLE
  approaches/join-rounds.cpp: AC
  wrong/counts-descents.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "2\n1 3\n", "2\n1 1\n"]
