version: 1
title: K Subset Sums I
ref: cses-3108
judge: CSES
url: https://cses.fi/problemset/task/3108
difficulty: 4
technique: best-first search over a tree of subsets
tags: [heap, sorting, search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, low, equal, short]
  small_size: 12
  max_size: 200000
tests:
  small-random: {size: 7}
  small-dense: {size: 12, shape: dense}
  small-extreme: {size: 8, shape: extreme}
  max-random: {size: 200000}
  max-low: {size: 200000, shape: low}
  max-dense: {size: 200000, shape: dense}
  max-short: {size: 200000, shape: short}
verdicts:
  approaches/bisect.cpp: AC
  approaches/merge-lists.cpp: TLE
  wrong/sorted-with-signs.cpp: WA
  wrong/set-as-heap.cpp: WA
  wrong/int-sums.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 5\n1 2\n", "1 1\n1000000001\n", "1 1\n-1000000001\n"]
