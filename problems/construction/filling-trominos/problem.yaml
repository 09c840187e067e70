version: 1
title: Filling Trominos
ref: cses-2423
judge: CSES
url: https://cses.fi/problemset/task/2423
difficulty: 4
technique: cut the board into 2 × 3 and 5 × 9 blocks
tags: [construction, grids, recursion, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, divisible, odd, narrow, largest]
  small_size: 9
  max_size: 100
tests:
  small-random: {size: 9}
  small-divisible: {size: 9, shape: divisible}
  medium-odd: {size: 16, shape: odd}
  max-divisible: {size: 100, shape: divisible}
  max-odd: {size: 100, shape: odd}
  max-narrow: {size: 100, shape: narrow}
  max-largest: {size: 100, shape: largest}
verdicts:
  approaches/strips-and-search.cpp: AC
  wrong/letters-in-turn.cpp: WA
  wrong/no-odd-boards.cpp: WA
invalid: ["0\n", "101\n1 1\n", "1\n0 1\n", "1\n1 0\n", "1\n101 1\n", "1\n1 101\n", "2\n2 3\n"]
