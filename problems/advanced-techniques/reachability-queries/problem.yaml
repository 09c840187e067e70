version: 1
title: Reachability Queries
ref: cses-2143
judge: CSES
url: https://cses.fi/problemset/task/2143
difficulty: 4
technique: bitsets over the strong components
tags: [graphs, bits, strong-components, offline]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, deep, rings, wide]
  small_size: 30
  max_size: 50000
tests:
  small-random: {size: 12}
  small-rings: {size: 40, shape: rings}
  medium-wide: {size: 1100, shape: wide}
  max-random: {size: 50000}
  max-deep: {size: 50000, shape: deep}
  max-rings: {size: 50000, shape: rings}
  max-wide: {size: 50000, shape: wide}
verdicts:
  approaches/kosaraju.cpp: AC
  approaches/search-each-query.cpp: TLE
  wrong/compares-places.cpp: WA
  wrong/ignores-cycles.cpp: WA
invalid: ["0 1 1\n1 1\n1 1\n", "50001 1 1\n1 2\n1 2\n", "2 0 1\n1 2\n", "2 1 0\n1 2\n", "2 100001 1\n1 2\n1 2\n", "2 1 100001\n1 2\n1 2\n", "2 1 1\n1 1\n1 2\n", "2 1 1\n1 3\n1 2\n", "2 1 1\n1 2\n0 2\n"]
