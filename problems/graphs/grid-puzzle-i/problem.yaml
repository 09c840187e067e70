version: 1
title: Grid Puzzle I
ref: cses-2432
judge: CSES
url: https://cses.fi/problemset/task/2432
difficulty: 3
technique: maximum flow from rows to columns
tags: [graphs, flows, greedy, grids, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [loose, nested, overdrawn, off-by-one]
  small_size: 4
  max_size: 50
tests:
  small-loose: {size: 4}
  small-nested: {size: 4, shape: nested}
  small-overdrawn: {size: 6, shape: overdrawn}
  max-loose: {size: 50}
  max-nested: {size: 50, shape: nested}
  max-overdrawn: {size: 50, shape: overdrawn}
  max-off-by-one: {size: 50, shape: off-by-one}
verdicts:
  approaches/neediest-columns.cpp: AC
  wrong/leftmost-columns.cpp: WA
  wrong/checks-rows-only.cpp: WA
invalid: ["0\n\n\n", "51\n0\n0\n", "1\n2\n1\n", "1\n1\n2\n", "1\n-1\n0\n", "2\n1 1\n1\n"]
