version: 1
title: Maximum Average Subarrays
ref: cses-3301
judge: CSES
url: https://cses.fi/problemset/task/3301
difficulty: 4
technique: a stack of blocks with increasing averages
tags: [stack, convex-hull, prefix-sums, amortisation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, equal, sorted, reversed, organ-pipe, near-tie]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 30, shape: dense}
  small-high: {size: 40, shape: high}
  small-equal: {size: 5, shape: equal}
  small-extreme: {size: 25, shape: extreme}
  max-random: {size: 200000}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
  max-near-tie: {size: 200000, shape: near-tie}
verdicts:
  approaches/tangent-search.cpp: AC
  approaches/scan-the-hull.cpp: TLE
  wrong/shortest-on-ties.cpp: WA
  wrong/tolerance.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000001\n"]
