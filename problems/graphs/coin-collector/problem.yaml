version: 1
title: Coin Collector
ref: cses-1686
judge: CSES
url: https://cses.fi/problemset/task/1686
difficulty: 4
technique: the heaviest path through the strong components
tags: [graphs, strong-components, dynamic-programming, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, many, acyclic, ring, diamonds]
  small_size: 10
  max_size: 100000
tests:
  small-random: {size: 10}
  small-many: {size: 12, shape: many}
  small-acyclic: {size: 10, shape: acyclic}
  small-ring: {size: 5, shape: ring}
  max-diamonds: {size: 100000, shape: diamonds}
  max-many: {size: 100000, shape: many}
  max-ring: {size: 100000, shape: ring}
  max-random: {size: 100000}
verdicts:
  approaches/tarjan.cpp: AC
  approaches/every-path.cpp: TLE
  wrong/ignores-cycles.cpp: WA
  wrong/int-total.cpp: WA
invalid: ["0 1\n\n1 1\n", "100001 1\n1\n1 1\n", "1 0\n1\n", "1 200001\n1\n1 1\n", "1 1\n0\n1 1\n", "1 1\n1000000001\n1 1\n", "2 1\n1 1\n0 2\n", "2 1\n1 1\n1 3\n"]
