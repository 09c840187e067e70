version: 1
title: Bipartite Matching
ref: yosupo-bipartitematching
judge: Library Checker
url: https://judge.yosupo.jp/problem/bipartitematching
difficulty: 4
technique: push-relabel with global relabelling
tags: [graphs, matching, checker]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, dense, zigzags, dead-ends, queued, cycles]
  small_size: 20
  max_size: 200000
tests:
  small-random: {size: 20}
  small-zigzags: {size: 20, shape: zigzags}
  medium-random: {size: 2000}
  medium-dense: {size: 20000, shape: dense}
  max-cycles: {size: 200000, shape: cycles}
  max-dead-ends: {size: 200000, shape: dead-ends}
  max-queued: {size: 200000, shape: queued}
  max-random: {size: 200000}
  max-zigzags: {size: 200000, shape: zigzags}
verdicts:
  approaches/kuhn.cpp: TLE
  approaches/search-forest.cpp: AC
  wrong/greedy.cpp: WA
  wrong/keeps-marks.cpp: WA
invalid:
  - "0 1 1\n0 0\n"
  - "100001 1 1\n0 0\n"
  - "1 0 1\n0 0\n"
  - "1 100001 1\n0 0\n"
  - "1 1 0\n"
  - "1000 1000 200001\n0 0\n"
  - "2 3 1\n-1 0\n"
  - "2 3 1\n2 0\n"
  - "3 2 1\n0 -1\n"
  - "3 2 1\n0 2\n"
  - "2 2 2\n0 1\n0 1\n"
  - "2 2 2\n0 1\n"
