version: 1
title: K-th Highest Score
ref: cses-3305
judge: CSES
url: https://cses.fi/problemset/task/3305
difficulty: 3
technique: binary search on how many come from one list
tags: [binary-search, interactive]
# An input is "n k" and both teams' scores. Only "n k" is sent to the contestant. The answer files
# are empty.
limits: {time: 1, memory: 512}
generator:
  shapes: [random, alternating, separate, middle]
  small_size: 50
  max_size: 100000
tests:
  small-random: {size: 8}
  small-alternating: {size: 9, shape: alternating}
  small-separate: {size: 10, shape: separate}
  small-middle: {size: 50, shape: middle}
  max-random: {size: 100000}
  max-middle: {size: 100000, shape: middle}
  max-separate: {size: 100000, shape: separate}
verdicts:
  wrong/search-on-score.cpp: WA
  wrong/unclamped.cpp: WA
invalid: ["0 1\n\n\n", "1 0\n2\n1\n", "1 3\n2\n1\n", "1 1\n2\n2\n", "2 1\n1 2\n4 3\n", "1 1\n0\n1\n", "1 1\n1000000001\n1\n"]
