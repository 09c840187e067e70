version: 1
title: Range Queries and Copies
ref: cses-1737
judge: CSES
url: https://cses.fi/problemset/task/1737
difficulty: 4
technique: persistent segment tree
tags: [range-queries, segment-tree, persistence, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, latest, high, chain, assignments]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-latest: {size: 40, shape: latest}
  small-high: {size: 20, shape: high}
  medium-random: {size: 257}
  max-chain: {size: 200000, shape: chain}
  max-assignments: {size: 200000, shape: assignments}
verdicts:
  approaches/undo.cpp: AC
  approaches/change-log.cpp: TLE
  wrong/in-place.cpp: WA
  wrong/int-sums.cpp: WA
invalid:
  - "0 1\n\n3 1\n"
  - "200001 1\n1\n3 1\n"
  - "1 0\n1\n"
  - "1 1\n0\n3 1\n"
  - "1 1\n1000000001\n3 1\n"
  - "1 1\n1\n3 0\n"
  - "1 1\n1\n3 2\n"
  - "1 2\n1\n3 1\n2 3 1 1\n"
  - "1 1\n1\n4 1\n"
  - "1 1\n1\n1 1 2 1\n"
  - "1 1\n1\n1 1 1 0\n"
  - "1 1\n1\n1 1 1 1000000001\n"
  - "2 1\n1 1\n2 1 2 1\n"
  - "2 1\n1 1\n2 1 1 3\n"
  - "1 2\n1\n3 1\n"
