version: 1
title: Longest Flight Route
ref: cses-1680
judge: CSES
url: https://cses.fi/problemset/task/1680
difficulty: 2
technique: dynamic programming on an acyclic graph
tags: [graphs, dynamic-programming, topological-order, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, deep, inner-ends, diamonds, dead-end, shortcuts]
  small_size: 16
  max_size: 100000
tests:
  small-random: {size: 10}
  small-deep: {size: 14, shape: deep}
  small-inner-ends: {size: 16, shape: inner-ends}
  small-diamonds: {size: 10, shape: diamonds}
  max-random: {size: 100000}
  large-inner-ends: {size: 20000, shape: inner-ends}
  max-deep: {size: 100000, shape: deep}
  max-dead-end: {size: 100000, shape: dead-end}
  max-shortcuts: {size: 100000, shape: shortcuts}
verdicts:
  approaches/topological.cpp: AC
  approaches/requeues.cpp: TLE
  wrong/any-start.cpp: WA
invalid: ["2 0\n", "1 1\n1 1\n", "100001 1\n1 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "3 2\n2 3\n3 2\n"]
