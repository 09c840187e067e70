version: 1
title: Removing Digits
ref: cses-1637
judge: CSES
url: https://cses.fi/problemset/task/1637
difficulty: 1
technique: a table over the numbers
tags: [dynamic-programming, digits, greedy]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, low-digits]
  small_size: 2000
  max_size: 1000000
tests:
  small-random: {size: 200}
  small-low-digits: {size: 2000, shape: low-digits}
  max-random: {size: 1000000}
  max-low-digits: {size: 1000000, shape: low-digits}
verdicts:
  approaches/largest-digit.cpp: AC
  wrong/original-digits.cpp: WA
invalid: ["0\n", "1000001\n", "027\n"]
