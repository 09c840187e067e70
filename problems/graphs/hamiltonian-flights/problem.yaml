version: 1
title: Hamiltonian Flights
ref: cses-1690
judge: CSES
url: https://cses.fi/problemset/task/1690
difficulty: 3
technique: a table over the visited set and the last city
tags: [graphs, dynamic-programming, bitmasks, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, full, complete, bundles]
  small_size: 9
  max_size: 20
tests:
  small-random: {size: 6}
  small-full: {size: 7, shape: full}
  small-complete: {size: 5, shape: complete}
  small-bundles: {size: 10, shape: bundles}
  max-full: {size: 20, shape: full}
  max-complete: {size: 20, shape: complete}
  max-bundles: {size: 20, shape: bundles}
verdicts:
  approaches/from-both-ends.cpp: AC
  approaches/backtracking.cpp: TLE
  wrong/merges-parallel-flights.cpp: WA
invalid: ["1 1\n1 1\n", "21 1\n1 2\n", "2 0\n", "2 5\n1 2\n1 2\n1 2\n1 2\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n"]
