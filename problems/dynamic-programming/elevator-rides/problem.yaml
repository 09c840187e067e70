version: 1
title: Elevator Rides
ref: cses-1653
judge: CSES
url: https://cses.fi/problemset/task/1653
difficulty: 3
technique: a table over the subsets
tags: [dynamic-programming, bitmasks]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, extreme, full-rides, just-over, thirds]
  small_size: 10
  max_size: 20
tests:
  small-random: {size: 9}
  small-extreme: {size: 8, shape: extreme}
  small-full-rides: {size: 10, shape: full-rides}
  max-random: {size: 20}
  max-full-rides: {size: 20, shape: full-rides}
  max-just-over: {size: 20, shape: just-over}
  max-thirds: {size: 20, shape: thirds}
verdicts:
  approaches/inclusion-exclusion.cpp: AC
  wrong/heaviest-first.cpp: WA
  wrong/fullest-ride-first.cpp: WA
invalid: ["0 1\n\n", "21 1\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 5\n0\n", "1 5\n6\n", "2 5\n1\n"]
