version: 1
title: Round Trip II
ref: cses-1678
judge: CSES
url: https://cses.fi/problemset/task/1678
difficulty: 2
technique: depth-first search with three states
tags: [graphs, cycles, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, acyclic, diamonds, ring, one-way-back]
  small_size: 14
  max_size: 100000
tests:
  small-random: {size: 10}
  small-acyclic: {size: 12, shape: acyclic}
  small-one-way-back: {size: 14, shape: one-way-back}
  max-random: {size: 100000}
  max-diamonds: {size: 100000, shape: diamonds}
  max-ring: {size: 100000, shape: ring}
  max-one-way-back: {size: 100000, shape: one-way-back}
verdicts:
  approaches/peel-sources.cpp: AC
  approaches/forgets-finished.cpp: TLE
  wrong/any-seen-city.cpp: WA
invalid: ["2 0\n", "100001 1\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "2 1\n2 2\n"]
