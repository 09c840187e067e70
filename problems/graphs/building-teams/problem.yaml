version: 1
title: Building Teams
ref: cses-1668
judge: CSES
url: https://cses.fi/problemset/task/1668
difficulty: 2
technique: two-colouring by a search
tags: [graphs, parity, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [two-sides, random, path, ring, late-triangle]
  small_size: 14
  max_size: 100000
tests:
  small-two-sides: {size: 14}
  small-random: {size: 10, shape: random}
  small-even-ring: {size: 8, shape: ring}
  small-odd-ring: {size: 7, shape: ring}
  max-two-sides: {size: 100000}
  max-path: {size: 100000, shape: path}
  max-odd-ring: {size: 99999, shape: ring}
  max-late-triangle: {size: 100000, shape: late-triangle}
verdicts:
  approaches/union-find.cpp: AC
  wrong/in-number-order.cpp: WA
  wrong/first-component.cpp: WA
invalid: ["2 0\n", "100001 1\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "2 1\n1 1\n", "2 2\n1 2\n1 2\n"]
