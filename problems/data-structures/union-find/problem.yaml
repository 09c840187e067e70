version: 1
title: Union-Find
ref: yosupo-unionfind
judge: Library Checker
url: https://judge.yosupo.jp/problem/unionfind
difficulty: 2
technique: disjoint sets with union by size
tags: [data-structures, union-find, connectivity]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, chain, path, tournament]
  small_size: 300
  max_size: 200000
tests:
  small-random: {size: 150}
  small-chain: {size: 60, shape: chain}
  small-tournament: {size: 128, shape: tournament}
  medium-random: {size: 2000}
  max-chain: {size: 200000, shape: chain}
  max-path: {size: 200000, shape: path}
  max-random: {size: 200000}
  max-tournament: {size: 200000, shape: tournament}
verdicts:
  approaches/smaller-into-larger.cpp: AC
  approaches/unbalanced.cpp: TLE
  wrong/compares-parents.cpp: WA
  wrong/links-the-vertex.cpp: WA
invalid:
  - "0 1\n1 0 0\n"
  - "200001 1\n1 0 0\n"
  - "2 0\n"
  - "2 200001\n1 0 0\n"
  - "2 1\n2 0 1\n"
  - "2 1\n0 -1 1\n"
  - "2 1\n0 2 1\n"
  - "2 1\n1 0 -1\n"
  - "2 1\n1 0 2\n"
  - "2 2\n1 0 1\n"
  - "2 1\n1 0 1\n1 0 1\n"
