version: 1
title: Coin Grid
ref: cses-1709
judge: CSES
url: https://cses.fi/problemset/task/1709
difficulty: 4
technique: minimum vertex cover from a maximum matching (König)
tags: [graphs, matching, flows, grids, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [sparse, planted, staircase, full]
  small_size: 7
  max_size: 100
tests:
  small-sparse: {size: 8}
  small-planted: {size: 8, shape: planted}
  small-staircase: {size: 6, shape: staircase}
  max-sparse: {size: 100}
  max-planted: {size: 100, shape: planted}
  max-staircase: {size: 100, shape: staircase}
  max-full: {size: 100, shape: full}
verdicts:
  approaches/minimum-cut.cpp: AC
  wrong/fullest-line-first.cpp: WA
  wrong/matched-rows.cpp: WA
invalid: ["0\n", "101\n.\n", "1\nO\n", "2\n..\n", "2\n..\no\n"]
