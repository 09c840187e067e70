version: 1
title: Stack Weights
ref: cses-2425
judge: CSES
url: https://cses.fi/problemset/task/2425
difficulty: 4
technique: the extreme suffix sums in a segment tree
tags: [segment-tree, prefix-sums, range-queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, left-ahead, right-ahead, neighbours]
  small_size: 10
  max_size: 200000
tests:
  small-random: {size: 12}
  small-left-ahead: {size: 12, shape: left-ahead}
  small-right-ahead: {size: 11, shape: right-ahead}
  medium-neighbours: {size: 64, shape: neighbours}
  max-left-ahead: {size: 200000, shape: left-ahead}
  max-right-ahead: {size: 200000, shape: right-ahead}
  max-neighbours: {size: 200000, shape: neighbours}
verdicts:
  approaches/add-to-prefixes.cpp: AC
  approaches/rescan-suffixes.cpp: TLE
  wrong/heaviest-and-count.cpp: WA
  wrong/prefix-sums.cpp: WA
invalid: ["0\n", "200001\n1 1\n", "1\n1 0\n", "1\n1 3\n", "1\n2 1\n", "1\n0 1\n", "2\n1 1\n1 2\n", "2\n1 1\n"]
