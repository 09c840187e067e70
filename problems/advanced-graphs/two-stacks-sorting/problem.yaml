version: 1
title: Two Stacks Sorting
ref: cses-2402
judge: CSES
url: https://cses.fi/problemset/task/2402
difficulty: 5
technique: two-colouring a conflict graph thinned to O(n) edges
tags: [graphs, stack, ordered-set, amortisation, permutations, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [planted, deep, swapped, odd-ring, even-ring, two-runs, random]
  small_size: 12
  max_size: 200000
tests:
  small-planted: {size: 12}
  small-swapped: {size: 14, shape: swapped}
  small-odd-ring: {size: 10, shape: odd-ring}
  small-even-ring: {size: 12, shape: even-ring}
  medium-deep: {size: 100, shape: deep}
  max-deep: {size: 200000, shape: deep}
  max-odd-ring: {size: 200000, shape: odd-ring}
  max-even-ring: {size: 200000, shape: even-ring}
  max-two-runs: {size: 200000, shape: two-runs}
verdicts:
  approaches/twin-stacks.cpp: AC
  approaches/every-pair.cpp: TLE
  wrong/tightest-stack.cpp: WA
  wrong/smallest-conflict-only.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1 1\n", "2\n0 1\n", "2\n1 3\n", "2\n1\n"]
