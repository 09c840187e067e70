version: 1
title: Reachable Nodes
ref: cses-2138
judge: CSES
url: https://cses.fi/problemset/task/2138
difficulty: 3
technique: bitsets in reverse topological order
tags: [graphs, bits, topological-order]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, deep, wide, path, diamonds]
  small_size: 40
  max_size: 50000
tests:
  small-random: {size: 12}
  small-deep: {size: 30, shape: deep}
  small-diamonds: {size: 100, shape: diamonds}
  medium-path: {size: 1025, shape: path}
  max-random: {size: 50000}
  max-deep: {size: 50000, shape: deep}
  max-wide: {size: 50000, shape: wide}
verdicts:
  approaches/whole-sets.cpp: AC
  approaches/search-from-each.cpp: TLE
  wrong/adds-counts.cpp: WA
  wrong/order-of-numbers.cpp: WA
invalid: ["0 1\n1 1\n", "50001 1\n1 2\n", "2 0\n", "2 100001\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "2 1\n1 1\n", "2 2\n1 2\n2 1\n"]
