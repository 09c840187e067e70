version: 1
title: Grid Paths I
ref: cses-1638
judge: CSES
url: https://cses.fi/problemset/task/1638
difficulty: 2
technique: add the counts from above and from the left
tags: [dynamic-programming, grids, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, empty, anywhere, gate]
  small_size: 9
  max_size: 1000
tests:
  small-random: {size: 8}
  small-gate: {size: 7, shape: gate}
  medium-empty: {size: 20, shape: empty}
  max-random: {size: 1000}
  max-empty: {size: 1000, shape: empty}
  max-gate: {size: 1000, shape: gate}
verdicts:
  approaches/meet-in-the-middle.cpp: AC
  wrong/ones-along-the-edges.cpp: WA
  wrong/ignores-blocked-start.cpp: WA
invalid: ["0\n", "1001\n.\n", "1\n#\n", "2\n..\n", "2\n..\n.\n", "1\n..\n"]
