version: 1
title: Rigged Bracket
ref: codeforces-1717d
judge: Codeforces
url: https://codeforces.com/problemset/problem/1717/D
difficulty: 4
technique: count paths by binomial coefficients
tags: [brackets, combinatorics, modular-arithmetic]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, near-n, any-k]
  small_size: 3
  max_size: 100000
tests:
  random-small: {size: 20}
  random-medium: {size: 1000}
  random-max: {size: 100000}
  near-n-small: {size: 50, shape: near-n}
  near-n-max: {size: 100000, shape: near-n}
  any-k-medium: {size: 300, shape: any-k}
verdicts:
  approaches/last-needed-win.cpp: AC
  approaches/pascal.cpp: TLE
  wrong/doubling.cpp: WA
  wrong/unreduced-sum.cpp: WA
invalid:
  - "0 1\n"
  - "100001 1\n"
  - "3 0\n"
  - "3 8\n"
  - "29 536870912\n"
  - "30 1000000001\n"
  - "3\n"
