version: 1
title: List of Sums
ref: cses-2414
judge: CSES
url: https://cses.fi/problemset/task/2414
difficulty: 4
technique: guess one sum, and peel off the rest in order
tags: [sorting, ordered-set, greedy, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, high, extreme, equal, few-distinct, low-outlier, high-outlier]
  small_size: 6
  max_size: 100
tests:
  small-dense: {size: 7, shape: dense}
  small-extreme: {size: 6, shape: extreme}
  small-high: {size: 5, shape: high}
  small-low-outlier: {size: 6, shape: low-outlier}
  max-dense: {size: 100, shape: dense}
  max-extreme: {size: 100, shape: extreme}
  max-low-outlier: {size: 100, shape: low-outlier}
  max-high-outlier: {size: 100, shape: high-outlier}
verdicts:
  approaches/from-the-top.cpp: AC
  approaches/every-first-element.cpp: TLE
  wrong/third-sum.cpp: WA
  wrong/any-sign.cpp: WA
invalid: ["2\n2\n", "101\n2\n", "3\n2 2\n", "3\n1 2 3\n", "3\n3 3 3\n", "3\n2 2 4\n", "4\n2 2 2 2 2 3\n", "3\n1000000002 1000000002 2\n", "3\n2000000001 2000000001 2000000000\n"]
