version: 1
title: Transfer Speeds Sum
ref: cses-3111
judge: CSES
url: https://cses.fi/problemset/task/3111
difficulty: 3
technique: union-find from the fastest edge down
tags: [trees, union-find, sorting, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, path, star, halves]
  small_size: 120
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 12}
  small-path: {size: 30, shape: path}
  small-halves: {size: 200, shape: halves}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-star: {size: 200000, shape: star}
  max-halves: {size: 200000, shape: halves}
verdicts:
  approaches/cut-slowest.cpp: AC
  approaches/search-from-each.cpp: TLE
  wrong/narrow-product.cpp: WA
  wrong/slowest-first.cpp: WA
invalid: ["0\n", "200001\n", "2\n1 3 1\n", "2\n1 2 0\n", "2\n1 2 1000001\n", "3\n1 2 1\n2 1 1\n"]
