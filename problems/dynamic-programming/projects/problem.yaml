version: 1
title: Projects
ref: cses-1140
judge: CSES
url: https://cses.fi/problemset/task/1140
difficulty: 3
technique: weighted interval scheduling
tags: [dynamic-programming, intervals, binary-search, sorting, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, short, extreme, equal, disjoint, touching, nested, staircase, colliding]
  small_size: 14
  max_size: 200000
tests:
  small-dense: {size: 14, shape: dense}
  small-short: {size: 16, shape: short}
  small-extreme: {size: 12, shape: extreme}
  small-nested: {size: 8, shape: nested}
  max-random: {size: 200000}
  max-short: {size: 200000, shape: short}
  max-disjoint: {size: 200000, shape: disjoint}
  max-staircase: {size: 200000, shape: staircase}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/running-projects.cpp: AC
  approaches/scans-back.cpp: TLE
  wrong/shares-a-day.cpp: WA
  wrong/best-paid-first.cpp: WA
invalid: ["0\n", "200001\n1 1 1\n", "1\n0 1 1\n", "1\n2 1 1\n", "1\n1 1000000001 1\n", "1\n1 1 0\n", "1\n1 1 1000000001\n", "2\n1 1 1\n"]
