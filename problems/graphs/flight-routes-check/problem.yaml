version: 1
title: Flight Routes Check
ref: cses-1682
judge: CSES
url: https://cses.fi/problemset/task/1682
difficulty: 2
technique: one search forwards and one backwards
tags: [graphs, depth-first-search, strong-components, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, connected, no-way-back, no-way-there, ring]
  small_size: 15
  max_size: 100000
tests:
  small-random: {size: 8}
  small-connected: {size: 10, shape: connected}
  small-no-way-back: {size: 10, shape: no-way-back}
  small-no-way-there: {size: 10, shape: no-way-there}
  max-ring: {size: 100000, shape: ring}
  max-connected: {size: 100000, shape: connected}
  max-no-way-back: {size: 100000, shape: no-way-back}
verdicts:
  approaches/components.cpp: AC
  approaches/search-from-each.cpp: TLE
  wrong/forwards-only.cpp: WA
  wrong/degrees-only.cpp: WA
invalid: ["0 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n"]
