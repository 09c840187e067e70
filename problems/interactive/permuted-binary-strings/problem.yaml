version: 1
title: Permuted Binary Strings
ref: cses-3228
judge: CSES
url: https://cses.fi/problemset/task/3228
difficulty: 2
technique: send each position's number bit by bit
tags: [bits, permutations, interactive]
# An input is n and the secret. Only n is sent to the contestant. The answer files are empty.
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sorted, reversed, one-cycle]
  small_size: 100
  max_size: 1000
tests:
  small-random: {size: 10}
  nine-bits: {size: 512}
  ten-bits: {size: 513, shape: one-cycle}
  max-random: {size: 1000}
  max-sorted: {size: 1000, shape: sorted}
  max-reversed: {size: 1000, shape: reversed}
verdicts:
  wrong/inverse.cpp: WA
  wrong/rounds-down.cpp: WA
invalid: ["0\n\n", "1001\n1\n", "2\n2 2\n", "2\n0 1\n", "2\n1\n"]
