version: 1
title: Water Containers Queries
ref: cses-3214
judge: CSES
url: https://cses.fi/problemset/task/3214
difficulty: 2
technique: the greatest common divisor as an invariant
tags: [number-theory, invariant, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, common-factor, extreme]
  small_size: 25
  max_size: 1000000000
tests:
  small-random: {size: 12}
  small-common-factor: {size: 60, shape: common-factor}
  medium-common-factor: {size: 200, shape: common-factor}
  max-random: {size: 1000000000}
  max-common-factor: {size: 1000000000, shape: common-factor}
  max-extreme: {size: 1000000000, shape: extreme}
verdicts:
  approaches/count-the-loads.cpp: AC
  approaches/load-by-load.cpp: TLE
  wrong/either-container.cpp: WA
invalid: ["0\n", "1001\n1 1 1\n", "1\n0 1 1\n", "1\n1 0 1\n", "1\n1 1 0\n", "1\n1000000001 1 1\n", "1\n1 1000000001 1\n", "1\n1 1 1000000001\n", "2\n1 1 1\n"]
