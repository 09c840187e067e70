version: 1
title: Bit Inversions
ref: cses-1188
judge: CSES
url: https://cses.fi/problemset/task/1188
difficulty: 3
technique: a segment tree of prefix, suffix and longest runs
tags: [segment-tree, range-queries, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, undo, sweep, long-runs]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 30}
  small-undo: {size: 40, shape: undo}
  small-sweep: {size: 33, shape: sweep}
  small-long-runs: {size: 120, shape: long-runs}
  max-random: {size: 200000}
  max-undo: {size: 200000, shape: undo}
  max-sweep: {size: 200000, shape: sweep}
verdicts:
  approaches/run-borders.cpp: AC
  approaches/rescan.cpp: TLE
  wrong/short-ends.cpp: WA
invalid: ["\n1\n1\n", "012\n1\n1\n", "01\n0\n\n", "01\n200001\n1\n", "01\n1\n0\n", "01\n1\n3\n", "01\n2\n1\n"]
