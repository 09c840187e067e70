version: 1
title: Subordinates
ref: cses-1674
judge: CSES
url: https://cses.fi/problemset/task/1674
difficulty: 1
technique: subtree sizes by depth-first search
tags: [trees, depth-first-search, recursion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, path, star, broom]
  small_size: 30
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 20}
  small-deep: {size: 30, shape: deep}
  small-star: {size: 6, shape: star}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-broom: {size: 200000, shape: broom}
verdicts:
  approaches/from-the-leaves.cpp: AC
  approaches/climb.cpp: TLE
  wrong/by-falling-number.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n0\n", "2\n3\n", "2\n2\n", "3\n3 2\n", "3\n1\n"]
