version: 1
title: Hotel Queries
ref: cses-1143
judge: CSES
url: https://cses.fi/problemset/task/1143
difficulty: 2
technique: descent in a segment tree
tags: [range-queries, segment-tree, binary-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, sorted, small-groups, last-hotel, equal, reversed]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-dense: {size: 32, shape: dense}
  small-extreme: {size: 16, shape: extreme}
  small-sorted: {size: 9, shape: sorted}
  small-small-groups: {size: 17, shape: small-groups}
  medium-dense: {size: 257, shape: dense}
  max-random: {size: 200000}
  max-last-hotel: {size: 200000, shape: last-hotel}
verdicts:
  approaches/longest-prefix.cpp: AC
  approaches/walk.cpp: TLE
  wrong/needs-a-spare-room.cpp: WA
  wrong/best-fit.cpp: WA
invalid:
  - "0 1\n\n1\n"
  - "200001 1\n1\n1\n"
  - "1 0\n1\n\n"
  - "1 1\n0\n1\n"
  - "1 1\n1000000001\n1\n"
  - "1 1\n1\n0\n"
  - "1 1\n1\n1000000001\n"
  - "1 2\n1\n1\n"
