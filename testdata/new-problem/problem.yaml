version: 1
title: Sum of a List
ref: sum-of-a-list
judge: Roundtable
difficulty: 1
technique: a running total
tags: [basics]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, large]
  small_size: 20
  max_size: 1000
tests:
  random-small: {size: 10}
  large: {size: 300, shape: large}
verdicts:
  wrong/int-total.cpp: WA
invalid: ["0\n\n", "1\n0\n", "2\n1\n"]
