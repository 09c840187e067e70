version: 1
title: Bouncing Ball Steps
ref: cses-3215
judge: CSES
url: https://cses.fi/problemset/task/3215
difficulty: 2
technique: each axis alone, and inclusion-exclusion
tags: [math, periodicity, inclusion-exclusion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, short-run, squares, huge, near-a-corner]
  small_size: 30
  max_size: 1000
tests:
  small-random: {size: 20}
  small-short-run: {size: 20, shape: short-run}
  small-huge: {size: 10, shape: huge}
  small-near-a-corner: {size: 15, shape: near-a-corner}
  max-random: {size: 1000}
  max-huge: {size: 1000, shape: huge}
  max-near-a-corner: {size: 1000, shape: near-a-corner}
verdicts:
  approaches/crossings.cpp: AC
  wrong/product.cpp: WA
  wrong/int-lcm.cpp: WA
invalid: ["0\n", "1001\n2 2 0\n", "1\n1 2 0\n", "1\n2 1000000001 0\n", "1\n2 2 -1\n", "1\n2 2 1000000000000000001\n"]
