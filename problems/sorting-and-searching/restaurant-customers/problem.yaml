version: 1
title: Restaurant Customers
ref: cses-1619
judge: CSES
url: https://cses.fi/problemset/task/1619
difficulty: 2
technique: sweep over arrivals and departures
tags: [sorting, sweep-line, intervals]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, short, disjoint, nested, staircase]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12, shape: random}
  small-short: {size: 20, shape: short}
  small-disjoint: {size: 5, shape: disjoint}
  max-random: {size: 200000, shape: random}
  max-short: {size: 200000, shape: short}
  max-nested: {size: 200000, shape: nested}
verdicts:
  approaches/count-at-each-arrival.cpp: TLE
  approaches/heap.cpp: AC
  wrong/most-meetings.cpp: WA
invalid: ["0\n", "200001\n1 2\n", "1\n0 2\n", "1\n1 1000000001\n", "1\n2 2\n", "1\n3 2\n", "2\n1 2\n", "2\n1 2\n2 3\n", "2\n1 3\n1 4\n"]
