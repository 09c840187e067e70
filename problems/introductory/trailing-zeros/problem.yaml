version: 1
title: Trailing Zeros
ref: cses-1618
judge: CSES
url: https://cses.fi/problemset/task/1618
difficulty: 1
technique: count the factors 5
tags: [math, number-theory]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, near-power, near-limit]
  small_size: 200
  max_size: 1000000000
tests:
  small-random: {size: 200}
  max-largest: {size: 1, shape: near-limit}
  max-near-limit: {size: 1000, shape: near-limit}
  max-random: {size: 1000000000}
verdicts:
  approaches/base-five.cpp: AC
  approaches/factor-by-factor.cpp: TLE
  wrong/one-five-each.cpp: WA
invalid: ["0\n", "1000000001\n", "5 5\n"]
