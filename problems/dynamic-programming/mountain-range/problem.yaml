version: 1
title: Mountain Range
ref: cses-3314
judge: CSES
url: https://cses.fi/problemset/task/3314
difficulty: 3
technique: arrive from the nearest higher peak on either side
tags: [dynamic-programming, stack, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, few-distinct, equal, sorted, reversed, organ-pipe, zigzag, valley]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 12, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-valley: {size: 15, shape: valley}
  medium-dense: {size: 300, shape: dense}
  medium-reversed: {size: 200, shape: reversed}
  max-random: {size: 200000}
  max-equal: {size: 200000, shape: equal}
  max-sorted: {size: 200000, shape: sorted}
  max-valley: {size: 200000, shape: valley}
verdicts:
  approaches/rising-water.cpp: AC
  approaches/scans-for-higher.cpp: TLE
  wrong/allows-equal.cpp: WA
  wrong/one-direction.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "1\n0\n", "1\n1000000001\n", "2\n1\n"]
