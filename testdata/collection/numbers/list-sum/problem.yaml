version: 1
title: List Sum
ref: list-sum
judge: Roundtable
difficulty: 1
technique: a running total
tags: [math]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, large]
  small_size: 20
  max_size: 300
tests:
  random-small: {size: 10}
  large: {size: 300, shape: large}
verdicts:
  wrong/int-total.cpp: WA
invalid: ["0\n\n", "1\n0\n", "2\n1\n"]
