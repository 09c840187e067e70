version: 1
title: Course Schedule II
ref: cses-1757
judge: CSES
url: https://cses.fi/problemset/task/1757
difficulty: 3
technique: topological order from the back, largest first
tags: [graphs, topological-order, greedy, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, deep, no-rules, unlucky-chain]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 8}
  small-deep: {size: 30, shape: deep}
  max-random: {size: 100000}
  max-deep: {size: 100000, shape: deep}
  max-no-rules: {size: 100000, shape: no-rules}
  max-unlucky-chain: {size: 100000, shape: unlucky-chain}
verdicts:
  approaches/tournament.cpp: AC
  approaches/from-the-front.cpp: TLE
  wrong/smallest-first.cpp: WA
  wrong/sorted-search.cpp: WA
invalid: ["0 0\n", "100001 0\n", "2 -1\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "2 2\n1 2\n2 1\n"]
