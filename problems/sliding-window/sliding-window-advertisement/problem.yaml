version: 1
title: Sliding Window Advertisement
ref: cses-3227
judge: CSES
url: https://cses.fi/problemset/task/3227
difficulty: 5
technique: the upper envelope of clipped rectangles
tags: [sliding-window, li-chao-tree, stack, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, few-distinct, equal, high, extreme, sorted, reversed, organ-pipe, narrow, whole, hills]
  small_size: 40
  max_size: 200000
tests:
  hole-2: {size: 8202, shape: hills, seed: 1972742985}
  hole-1: {size: 23784, shape: few-distinct, seed: 549090221}
  small-dense: {size: 25, shape: dense}
  small-hills: {size: 40, shape: hills}
  small-high: {size: 14, shape: high}
  small-organ-pipe: {size: 21, shape: organ-pipe}
  max-random: {size: 200000}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
  max-hills: {size: 200000, shape: hills}
  max-narrow: {size: 200000, shape: narrow}
verdicts:
  approaches/sorted-hulls.cpp: AC
  approaches/stack-each.cpp: TLE
  wrong/whole-lines.cpp: WA
  wrong/stops-at-equal.cpp: WA
  wrong/int-area.cpp: WA
invalid: ["0 1\n\n", "200001 1\n1\n", "1 0\n1\n", "2 3\n1 1\n", "1 1\n0\n", "1 1\n1000000001\n", "2 1\n1\n"]
