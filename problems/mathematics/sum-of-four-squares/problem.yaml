version: 1
title: Sum of Four Squares
ref: cses-3355
judge: CSES
url: https://cses.fi/problemset/task/3355
difficulty: 3
technique: meet in the middle
tags: [number-theory, precomputation, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, single, few-ways, needs-four, consecutive]
  small_size: 2000
  max_size: 10000000
tests:
  small-random: {size: 100}
  small-few-ways: {size: 2000, shape: few-ways}
  small-needs-four: {size: 200, shape: needs-four}
  every-small-number: {size: 499500, shape: consecutive}
  max-single: {size: 10000000, shape: single}
  max-random: {size: 10000000}
  max-few-ways: {size: 10000000, shape: few-ways}
  max-needs-four: {size: 10000000, shape: needs-four}
verdicts:
  approaches/largest-first-search.cpp: AC
  wrong/greedy.cpp: WA
  wrong/three-loops.cpp: TLE
invalid: ["0\n", "1001\n1\n", "1\n-1\n", "1\n10000001\n", "2\n5000000\n5000001\n", "2\n1\n"]
