version: 1
title: Permutations
ref: cses-1070
judge: CSES
url: https://cses.fi/problemset/task/1070
difficulty: 1
technique: even numbers, then odd numbers
tags: [construction, parity, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 9
  max_size: 1000000
tests:
  small-even: {size: 6, shape: largest}
  small-odd: {size: 9, shape: largest}
  small-random: {size: 300}
  max-even: {size: 1000000, shape: largest}
  max-odd: {size: 999999, shape: largest}
verdicts:
  approaches/grow-at-both-ends.cpp: AC
  wrong/odd-numbers-first.cpp: WA
  wrong/refuses-one.cpp: WA
invalid: ["0\n", "1000001\n", "4 4\n"]
