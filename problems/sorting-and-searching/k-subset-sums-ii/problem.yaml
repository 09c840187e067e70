version: 1
title: K Subset Sums II
ref: cses-3109
judge: CSES
url: https://cses.fi/problemset/task/3109
difficulty: 4
technique: best-first search, moving one token at a time
tags: [heap, sorting, search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, low, equal, all-but-one, short]
  small_size: 12
  max_size: 200000
tests:
  small-random: {size: 9}
  small-dense: {size: 12, shape: dense}
  small-extreme: {size: 8, shape: extreme}
  small-short: {size: 70, shape: short}
  max-random: {size: 200000}
  max-low: {size: 200000, shape: low}
  max-all-but-one: {size: 200000, shape: all-but-one}
  max-short: {size: 200000, shape: short}
verdicts:
  approaches/bisect.cpp: AC
  approaches/lists-by-size.cpp: TLE
  wrong/no-wall.cpp: WA
  wrong/int-sums.cpp: WA
invalid: ["2 0 1\n1 2\n", "2 2 1\n1 2\n", "200001 1 1\n1\n", "2 1 0\n1 2\n", "4 2 7\n1 2 3 4\n", "2 1 1\n1 1000000001\n"]
