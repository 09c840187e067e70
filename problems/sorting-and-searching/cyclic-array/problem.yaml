version: 1
title: Cyclic Array
ref: cses-1191
judge: CSES
url: https://cses.fi/problemset/task/1191
difficulty: 3
technique: greedy jumps with binary lifting
tags: [greedy, two-pointers, binary-lifting, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, equal, exact, long-exact, all-fits]
  small_size: 12
  max_size: 200000
tests:
  small-dense: {size: 14, shape: dense}
  small-high: {size: 13, shape: high}
  small-exact: {size: 15, shape: exact}
  small-all-fits: {size: 9, shape: all-fits}
  medium-high: {size: 3000, shape: high}
  max-exact: {size: 200000, shape: exact}
  max-long-exact: {size: 200000, shape: long-exact}
  max-random: {size: 200000}
verdicts:
  approaches/shortest-jump.cpp: AC
  approaches/every-start.cpp: TLE
  wrong/join-the-ends.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "1 1000000000000000001\n1\n", "1 5\n6\n", "1 5\n0\n", "1 2000000000\n1000000001\n", "2 5\n1\n"]
