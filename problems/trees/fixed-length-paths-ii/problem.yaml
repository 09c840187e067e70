version: 1
title: Fixed-Length Paths II
ref: cses-2081
judge: CSES
url: https://cses.fi/problemset/task/2081
difficulty: 4
technique: centroid decomposition with prefix sums
tags: [trees, centroid, prefix-sums, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, binary, spider, hub, path]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 30}
  small-deep: {size: 150, shape: deep}
  small-spider: {size: 22, shape: spider}
  small-binary: {size: 127, shape: binary}
  max-random: {size: 200000}
  max-binary: {size: 200000, shape: binary}
  max-hub: {size: 200000, shape: hub}
  max-path: {size: 200000, shape: path}
verdicts:
  approaches/merge-by-depth.cpp: AC
  approaches/prefix-sums-per-branch.cpp: TLE
  wrong/int-products.cpp: WA
invalid: ["0 1 1\n", "200001 1 1\n", "1 0 1\n", "1 1 2\n", "2 2 1\n1 2\n", "2 1 1\n1 3\n", "3 1 1\n1 2\n", "3 1 1\n1 2\n2 1\n"]
