version: 1
title: Nearest Shops
ref: cses-3303
judge: CSES
url: https://cses.fi/problemset/task/3303
difficulty: 3
technique: breadth-first search from all shops, then the borders between their regions
tags: [graphs, breadth-first-search, shortest-paths]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sparse, far-apart, hub, all-shops]
  small_size: 25
  max_size: 100000
tests:
  small-random: {size: 15}
  small-sparse: {size: 40, shape: sparse}
  small-far-apart: {size: 8, shape: far-apart}
  small-hub: {size: 9, shape: hub}
  max-random: {size: 100000}
  max-far-apart: {size: 100000, shape: far-apart}
  max-hub: {size: 100000, shape: hub}
  max-all-shops: {size: 100000, shape: all-shops}
verdicts:
  approaches/two-nearest.cpp: AC
  approaches/search-from-each-city.cpp: TLE
  wrong/there-and-back.cpp: WA
  wrong/first-border-road.cpp: WA
invalid: ["1 0 0\n\n", "100001 0 1\n1\n", "1 0 2\n1 1\n", "2 0 2\n1 1\n", "2 0 1\n3\n", "2 1 1\n1\n0 1\n", "2 200001 1\n1\n1 2\n"]
