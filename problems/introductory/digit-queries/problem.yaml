version: 1
title: Digit Queries
ref: cses-2431
judge: CSES
url: https://cses.fi/problemset/task/2431
difficulty: 2
technique: skip all numbers of one length at once
tags: [digits, math, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, borders, huge]
  small_size: 60
  max_size: 1000
tests:
  small-random: {size: 30}
  small-borders: {size: 60, shape: borders}
  small-huge: {size: 10, shape: huge}
  max-borders: {size: 1000, shape: borders}
  max-huge: {size: 1000, shape: huge}
  max-random: {size: 1000}
verdicts:
  approaches/binary-search.cpp: AC
  approaches/number-by-number.cpp: TLE
  wrong/pow-rounds.cpp: WA
  wrong/counts-from-one.cpp: WA
invalid: ["0\n", "1001\n1\n", "1\n0\n", "1\n1000000000000000001\n", "2\n1\n", "2\n1 2\n"]
