version: 1
title: Raab Game I
ref: cses-3399
judge: CSES
url: https://cses.fi/problemset/task/3399
difficulty: 2
technique: rotate one player's cards
tags: [construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, possible, borders, every-score]
  small_size: 7
  max_size: 1000
tests:
  small-random: {size: 7}
  small-possible: {size: 7, shape: possible}
  small-borders: {size: 20, shape: borders}
  small-every-score: {size: 4, shape: every-score}
  medium-every-score: {size: 12, shape: every-score}
  max-borders: {size: 1000, shape: borders}
  max-possible: {size: 1000, shape: possible}
  max-random: {size: 1000}
verdicts:
  approaches/swaps-and-a-cycle.cpp: AC
  wrong/allows-one-sided-score.cpp: WA
  wrong/rotates-the-other-way.cpp: WA
invalid: ["0\n", "1001\n1 0 0\n", "1\n0 0 0\n", "1\n101 0 0\n", "1\n2 3 0\n", "1\n2 0 3\n", "1\n2 -1 0\n", "2\n1 0 0\n"]
