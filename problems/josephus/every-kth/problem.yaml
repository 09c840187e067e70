version: 1
title: Every K-th Child
ref: cses-2163
judge: CSES
url: https://cses.fi/problemset/task/2163
difficulty: 3
technique: order statistics in a counting tree
tags: [josephus, data-structures, trees]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, near-power, long-skip, extreme]
  small_size: 300
  max_size: 1000000000
tests:
  random-small: {size: 100}
  random-medium: {size: 600}
  near-power-medium: {size: 3000, shape: near-power}
  near-power-max: {size: 1000000000, shape: near-power}
  long-skip-small: {size: 200, shape: long-skip}
  long-skip-max: {size: 1000000000, shape: long-skip}
verdicts:
  approaches/blocks.cpp: AC
  approaches/linked-ring.cpp: TLE
  wrong/reduce-once.cpp: WA
invalid: ["0 0\n", "200001 0\n", "7 -1\n", "7 1000000001\n", "7\n", "7 2 1\n"]
