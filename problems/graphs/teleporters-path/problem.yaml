version: 1
title: Teleporters Path
ref: cses-1693
judge: CSES
url: https://cses.fi/problemset/task/1693
difficulty: 3
technique: a directed Eulerian path (Hierholzer)
tags: [graphs, eulerian-path, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [trail, other-end, one-missing, two-parts, loops, hub]
  small_size: 7
  max_size: 100000
tests:
  small-trail: {size: 12}
  small-other-end: {size: 7, shape: other-end}
  small-one-missing: {size: 7, shape: one-missing}
  small-two-parts: {size: 7, shape: two-parts}
  small-loops: {size: 10, shape: loops}
  max-hub: {size: 100000, shape: hub}
  max-trail: {size: 100000}
  max-two-parts: {size: 100000, shape: two-parts}
verdicts:
  approaches/explicit-stack.cpp: AC
  approaches/rescans.cpp: TLE
  wrong/no-degree-check.cpp: WA
invalid: ["1 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "1000 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 2\n1 2\n1 2\n"]
