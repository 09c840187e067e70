version: 1
title: Knight's Tour
ref: cses-1689
judge: CSES
url: https://cses.fi/problemset/task/1689
difficulty: 3
technique: backtracking, fewest onward moves first (Warnsdorff)
tags: [graphs, backtracking, grids, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random]
  small_size: 8
  max_size: 8
verdicts:
  approaches/closed-tour.cpp: AC
  approaches/plain-backtracking.cpp: TLE
  wrong/never-goes-back.cpp: WA
  wrong/row-first.cpp: WA
invalid: ["0 1\n", "9 1\n", "1 0\n", "1 9\n", "1\n"]
