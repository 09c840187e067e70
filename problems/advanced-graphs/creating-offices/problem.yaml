version: 1
title: Creating Offices
ref: cses-1752
judge: CSES
url: https://cses.fi/problemset/task/1752
difficulty: 4
technique: merge subtrees, and close the nearer office
tags: [trees, greedy, dynamic-programming, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, path, star, binary, staircase, spider]
  small_size: 13
  max_size: 200000
tests:
  small-random: {size: 15}
  small-deep: {size: 60, shape: deep}
  small-binary: {size: 63, shape: binary}
  small-spider: {size: 16, shape: spider}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-star: {size: 200000, shape: star}
  max-staircase: {size: 200000, shape: staircase}
verdicts:
  approaches/deepest-first.cpp: AC
  approaches/whole-searches.cpp: TLE
  wrong/shallowest-first.cpp: WA
  wrong/more-than-d.cpp: WA
invalid: ["0 1\n", "200001 1\n", "1 0\n", "1 200001\n", "2 1\n1 3\n", "3 1\n1 2\n2 1\n"]
