version: 1
title: Nested Ranges Count
ref: cses-2169
judge: CSES
url: https://cses.fi/problemset/task/2169
difficulty: 3
technique: sweep with a Fenwick tree over the ends
tags: [sorting, intervals, sweep-line, fenwick]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, short, extreme, nested, staircase, shared-ends]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 15, shape: dense}
  small-shared-ends: {size: 21, shape: shared-ends}
  small-staircase: {size: 5, shape: staircase}
  max-random: {size: 200000, shape: random}
  max-nested: {size: 200000, shape: nested}
  max-shared-ends: {size: 200000, shape: shared-ends}
verdicts:
  approaches/every-pair.cpp: TLE
  approaches/merge-sort.cpp: AC
  wrong/strictly-inside.cpp: WA
invalid: ["0\n", "200001\n1 2\n", "1\n0 2\n", "1\n1 1000000001\n", "1\n2 2\n", "2\n1 2\n", "3\n1 2\n1 3\n1 2\n"]
