version: 1
title: Lowest Common Ancestor
ref: yosupo-lca
judge: Library Checker
url: https://judge.yosupo.jp/problem/lca
difficulty: 3
technique: range minimum over the preorder
tags: [graphs, trees, sparse-table]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, deep, path, fork, binary, broom, caterpillar]
  small_size: 300
  max_size: 500000
tests:
  small-random: {size: 40}
  small-fork: {size: 130, shape: fork}
  medium-binary: {size: 4095, shape: binary}
  medium-broom: {size: 3000, shape: broom}
  medium-deep: {size: 3000, shape: deep}
  max-caterpillar: {size: 500000, shape: caterpillar}
  max-fork: {size: 500000, shape: fork}
  max-path: {size: 500000, shape: path}
  max-random: {size: 500000}
verdicts:
  approaches/climb.cpp: TLE
  approaches/first-child-paths.cpp: TLE
  approaches/heavy-paths.cpp: AC
  wrong/misses-ancestor.cpp: WA
  wrong/seventeen-levels.cpp: WA
invalid:
  - "1 1\n\n0 0\n"
  - "500001 1\n0\n0 1\n"
  - "2 0\n0\n"
  - "2 500001\n0\n0 1\n"
  - "2 1\n-1\n0 1\n"
  - "3 1\n0 2\n0 1\n"
  - "3 1\n2 0\n0 1\n"
  - "3 1\n0\n0 1\n"
  - "2 1\n0\n-1 1\n"
  - "2 1\n0\n1 1\n"
  - "2 1\n0\n1 0\n"
  - "2 1\n0\n0 2\n"
