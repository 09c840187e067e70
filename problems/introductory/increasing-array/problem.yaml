version: 1
title: Increasing Array
ref: cses-1094
judge: CSES
url: https://cses.fi/problemset/task/1094
difficulty: 1
technique: running maximum
tags: [greedy, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, extreme, sorted, reversed, cliff]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 10}
  small-sorted: {size: 8, shape: sorted}
  small-reversed: {size: 8, shape: reversed}
  small-cliff: {size: 6, shape: cliff}
  max-random: {size: 200000}
  max-cliff: {size: 200000, shape: cliff}
verdicts:
  approaches/from-the-right.cpp: AC
  wrong/int-total.cpp: WA
  wrong/original-neighbour.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
