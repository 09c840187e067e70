version: 1
title: Bus Companies
ref: cses-3158
judge: CSES
url: https://cses.fi/problemset/task/3158
difficulty: 3
technique: Dijkstra with a vertex for each company
tags: [graphs, shortest-paths, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, chain, giants, hub]
  small_size: 30
  max_size: 100000
tests:
  hole-1: {size: 13161, shape: giants, seed: 1444752787}
  small-random: {size: 12}
  medium-random: {size: 80}
  small-chain: {size: 8, shape: chain}
  small-giants: {size: 10, shape: giants}
  max-random: {size: 100000}
  max-chain: {size: 100000, shape: chain}
  max-giants: {size: 100000, shape: giants}
  max-hub: {size: 100000, shape: hub}
verdicts:
  approaches/heap-of-companies.cpp: AC
  approaches/all-pairs.cpp: TLE
  wrong/neighbouring-stops.cpp: WA
  wrong/narrow-costs.cpp: WA
  wrong/spfa.cpp: TLE
invalid: ["100001 1\n1\n2\n1 2\n", "2 0\n\n", "2 100001\n1\n", "2 1\n0\n2\n1 2\n", "2 1\n1000000001\n2\n1 2\n", "1 1\n1\n1\n1\n", "2 1\n1\n2\n1 3\n", "2 2\n1 1\n2\n1 2\n2\n1 1\n", "3 1\n1\n2\n1 2\n"]
