version: 1
title: Fixed-Length Paths I
ref: cses-2080
judge: CSES
url: https://cses.fi/problemset/task/2080
difficulty: 4
technique: centroid decomposition
tags: [trees, centroid, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, binary, spider, broom, path, star]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 30}
  small-deep: {size: 150, shape: deep}
  small-spider: {size: 22, shape: spider}
  small-binary: {size: 127, shape: binary}
  large-star: {size: 100000, shape: star}
  max-random: {size: 200000}
  max-binary: {size: 200000, shape: binary}
  max-path: {size: 200000, shape: path}
  max-broom: {size: 200000, shape: broom}
verdicts:
  approaches/merge-by-depth.cpp: AC
  approaches/clear-everything.cpp: TLE
  wrong/same-branch.cpp: WA
  wrong/int-count.cpp: WA
invalid: ["0 1\n", "200001 1\n", "1 0\n", "1 2\n", "2 3\n1 2\n", "2 1\n1 3\n", "3 1\n1 2\n", "3 1\n1 2\n2 1\n"]
