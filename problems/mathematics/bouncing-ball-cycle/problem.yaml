version: 1
title: Bouncing Ball Cycle
ref: cses-3216
judge: CSES
url: https://cses.fi/problemset/task/3216
difficulty: 3
technique: lcm, and a count of the crossings
tags: [math, number-theory, periodicity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, huge, common-factor, small-factor, thin]
  small_size: 30
  max_size: 1000
tests:
  small-random: {size: 20}
  medium-random: {size: 100}
  small-factor: {size: 12, shape: small-factor}
  small-huge: {size: 10, shape: huge}
  small-common-factor: {size: 15, shape: common-factor}
  max-huge: {size: 1000, shape: huge}
  max-common-factor: {size: 1000, shape: common-factor}
verdicts:
  approaches/by-remainder.cpp: AC
  wrong/half-the-grid.cpp: WA
  wrong/int-lcm.cpp: WA
invalid: ["0\n", "1001\n2 2\n", "1\n1 2\n", "1\n2 1\n", "1\n1000000001 2\n", "2\n2 2\n"]
