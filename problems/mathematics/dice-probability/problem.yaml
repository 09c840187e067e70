version: 1
title: Dice Probability
ref: cses-1725
judge: CSES
url: https://cses.fi/problemset/task/1725
difficulty: 2
technique: a table of probabilities
tags: [probability, dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, likely]
  small_size: 6
  max_size: 100
tests:
  small-random: {size: 6}
  small-likely: {size: 5, shape: likely}
  medium-likely: {size: 30, shape: likely}
  max-random: {size: 100}
  max-likely: {size: 100, shape: likely}
verdicts:
  approaches/exact.cpp: AC
  wrong/float.cpp: WA
  wrong/nudged.cpp: WA
  wrong/counts-overflow.cpp: WA
invalid: ["0 1 1\n", "101 1 1\n", "1 0 1\n", "1 2 1\n", "2 1 13\n"]
