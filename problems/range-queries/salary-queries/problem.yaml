version: 1
title: Salary Queries
ref: cses-1144
judge: CSES
url: https://cses.fi/problemset/task/1144
difficulty: 3
technique: Fenwick tree over compressed values
tags: [range-queries, fenwick, offline, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, few-distinct, long, high-updates, colliding]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 20}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-few-distinct: {size: 15, shape: few-distinct}
  medium-dense: {size: 300, shape: dense}
  max-random: {size: 200000}
  max-colliding: {size: 200000, shape: colliding}
verdicts:
  approaches/divide-and-conquer.cpp: AC
  approaches/multiset-distance.cpp: TLE
  approaches/hash-map.cpp: TLE
  wrong/excludes-b.cpp: WA
invalid:
  - "0 1\n\n? 1 1\n"
  - "200001 1\n1\n? 1 1\n"
  - "1 0\n1\n"
  - "1 2\n1\n? 1 1\n"
  - "1 1\n0\n? 1 1\n"
  - "1 1\n1000000001\n? 1 1\n"
  - "2 1\n1 1\n! 0 1\n"
  - "2 1\n1 1\n! 3 1\n"
  - "2 1\n1 1\n! 1 0\n"
  - "2 1\n1 1\n! 1 1000000001\n"
  - "2 1\n1 1\n? 0 1\n"
  - "2 1\n1 1\n? 2 1\n"
  - "2 1\n1 1\n? 1 1000000001\n"
  - "1 1\n1\n4 1 1\n"
