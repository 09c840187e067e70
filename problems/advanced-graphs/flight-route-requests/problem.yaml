version: 1
title: Flight Route Requests
ref: cses-1699
judge: CSES
url: https://cses.fi/problemset/task/1699
difficulty: 4
technique: a path or a ring for each weak component
tags: [graphs, topological-order, union-find, cycles]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, acyclic, parts, rings, ring, chain]
  small_size: 5
  max_size: 100000
tests:
  small-random: {size: 6}
  small-acyclic: {size: 6, shape: acyclic}
  small-parts: {size: 40, shape: parts}
  small-rings: {size: 20, shape: rings}
  max-random: {size: 100000}
  max-acyclic: {size: 100000, shape: acyclic}
  max-parts: {size: 100000, shape: parts}
  max-ring: {size: 100000, shape: ring}
  max-chain: {size: 100000, shape: chain}
verdicts:
  approaches/two-searches.cpp: AC
  approaches/search-from-each-city.cpp: TLE
  wrong/ring-for-each-cycle.cpp: WA
  wrong/one-extra-flight.cpp: WA
invalid: ["0 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 2\n1 2\n1 2\n"]
