version: 1
title: Minimum Cost Pairs
ref: cses-3402
judge: CSES
url: https://cses.fi/problemset/task/3402
difficulty: 4
technique: greedy with regret on a linked list
tags: [greedy, heap, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, equal, valley]
  small_size: 13
  max_size: 200000
tests:
  small-random: {size: 15}
  small-dense: {size: 14, shape: dense}
  small-extreme: {size: 10, shape: extreme}
  small-valley: {size: 16, shape: valley}
  max-random: {size: 200000}
  max-dense: {size: 199999, shape: dense}
  max-valley: {size: 200000, shape: valley}
verdicts:
  approaches/merge-halves.cpp: AC
  approaches/prefix-table.cpp: TLE
  wrong/no-regret.cpp: WA
  wrong/free-ends.cpp: WA
invalid: ["1\n1\n", "200001\n1\n", "2\n0 1\n", "2\n1 1000000001\n", "3\n1 2\n"]
