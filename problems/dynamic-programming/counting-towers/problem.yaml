version: 1
title: Counting Towers
ref: cses-2413
judge: CSES
url: https://cses.fi/problemset/task/2413
difficulty: 3
technique: two states for the top row
tags: [dynamic-programming, recurrence, precomputation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, tall]
  small_size: 7
  max_size: 1000000
tests:
  small-random: {size: 8}
  medium-random: {size: 40}
  max-random: {size: 1000000}
  max-tall: {size: 1000000, shape: tall}
verdicts:
  approaches/matrix-power.cpp: AC
  wrong/int-product.cpp: WA
invalid: ["0\n", "101\n1\n", "1\n0\n", "1\n1000001\n", "2\n1\n", "2\n1 2\n"]
