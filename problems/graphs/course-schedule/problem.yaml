version: 1
title: Course Schedule
ref: cses-1679
judge: CSES
url: https://cses.fi/problemset/task/1679
difficulty: 2
technique: topological order by Kahn's algorithm
tags: [graphs, topological-order, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [acyclic, random, deep, path, one-cycle]
  small_size: 8
  max_size: 100000
tests:
  small-acyclic: {size: 8}
  small-random: {size: 7, shape: random}
  small-deep: {size: 8, shape: deep}
  small-one-cycle: {size: 8, shape: one-cycle}
  max-acyclic: {size: 100000}
  max-deep: {size: 100000, shape: deep}
  max-path: {size: 100000, shape: path}
  max-one-cycle: {size: 100000, shape: one-cycle}
verdicts:
  approaches/depth-first.cpp: AC
  approaches/scan-for-ready.cpp: TLE
  wrong/first-requirement.cpp: WA
  wrong/some-course-is-ready.cpp: WA
invalid: ["0 1\n1 1\n", "2 0\n", "100001 1\n1 2\n", "2 1\n0 1\n", "2 1\n1 3\n", "2 2\n1 2\n"]
