version: 1
title: Split into Two Paths
ref: cses-3358
judge: CSES
url: https://cses.fi/problemset/task/3358
difficulty: 5
technique: dynamic programming over the switches in a topological order
tags: [graphs, topological-order, dynamic-programming, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, planted, long-blocks, broken, bottleneck, one-path]
  small_size: 11
  max_size: 200000
tests:
  small-random: {size: 8}
  small-planted: {size: 12, shape: planted}
  small-broken: {size: 12, shape: broken}
  small-one-path: {size: 6, shape: one-path}
  medium-planted: {size: 100, shape: planted}
  max-planted: {size: 200000, shape: planted}
  max-long-blocks: {size: 200000, shape: long-blocks}
  max-bottleneck: {size: 200000, shape: bottleneck}
  max-one-path: {size: 200000, shape: one-path}
verdicts:
  approaches/matching.cpp: AC
  approaches/all-pairs-of-ends.cpp: TLE
  wrong/first-path-that-fits.cpp: WA
  wrong/longest-path-first.cpp: WA
invalid: ["1 0\n", "200001 0\n", "2 500001\n1 2\n", "2 1\n1 3\n", "2 1\n1 1\n", "2 2\n1 2\n2 1\n"]
