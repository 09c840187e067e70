version: 1
title: Houses and Schools
ref: cses-2087
judge: CSES
url: https://cses.fi/problemset/task/2087
difficulty: 5
technique: the divide-and-conquer optimisation over neighbouring schools
tags: [dynamic-programming, prefix-sums, recursion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, equal, few-schools, one-school]
  small_size: 13
  max_size: 3000
tests:
  small-dense: {size: 12, shape: dense}
  small-extreme: {size: 13, shape: extreme}
  medium-few-schools: {size: 200, shape: few-schools}
  max-random: {size: 3000}
  max-extreme: {size: 3000, shape: extreme}
  max-few-schools: {size: 3000, shape: few-schools}
  max-one-school: {size: 3000, shape: one-school}
verdicts:
  approaches/medians.cpp: AC
  approaches/every-neighbour.cpp: TLE
  wrong/one-at-a-time.cpp: WA
  wrong/32-bit-prefix.cpp: WA
invalid: ["0 1\n\n", "3001 1\n1\n", "1 0\n1\n", "1 2\n1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
