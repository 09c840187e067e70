version: 1
title: Strongly Connected Components
ref: yosupo-scc
judge: Library Checker
url: https://judge.yosupo.jp/problem/scc
difficulty: 3
technique: Tarjan's algorithm
tags: [graphs, depth-first-search, topological-order, checker]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, clusters, path, ring]
  small_size: 100
  max_size: 500000
tests:
  small-random: {size: 40}
  small-clusters: {size: 100, shape: clusters}
  medium-random: {size: 300}
  large-clusters: {size: 5000, shape: clusters}
  max-path: {size: 500000, shape: path}
  random-large: {size: 100000}
  max-ring: {size: 500000, shape: ring}
verdicts:
  approaches/kosaraju.cpp: AC
  approaches/search-both-ways.cpp: TLE
  wrong/counts-closed-vertices.cpp: WA
  wrong/sinks-first.cpp: WA
invalid:
  - "0 1\n0 0\n"
  - "500001 1\n0 0\n"
  - "1 0\n"
  - "1 500001\n0 0\n"
  - "2 1\n-1 0\n"
  - "2 1\n2 0\n"
  - "2 1\n0 -1\n"
  - "2 1\n0 2\n"
  - "2 2\n0 1\n"
  - "2 1\n0 1\n1 0\n"
