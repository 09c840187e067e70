version: 1
title: Removing Digits II
ref: cses-2174
judge: CSES
url: https://cses.fi/problemset/task/2174
difficulty: 5
technique: memoised jumps over the last digits
tags: [dynamic-programming, digits, memoisation, greedy]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit, low-digits]
  small_size: 20000
  max_size: 1000000000000000000
tests:
  small-random: {size: 1000}
  medium-random: {size: 3000000}
  large-random: {size: 1000000000000}
  max-random: {size: 1000000000000000000}
  max-largest: {size: 1000000000000000000, shape: largest}
  max-near-limit: {size: 1000, shape: near-limit}
  max-low-digits: {size: 1000000000000000000, shape: low-digits}
verdicts:
  approaches/jump-table.cpp: AC
  approaches/step-by-step.cpp: TLE
  wrong/forgets-top.cpp: WA
  wrong/int-steps.cpp: WA
invalid: ["0\n", "-1\n", "1000000000000000001\n", "1 2\n"]
