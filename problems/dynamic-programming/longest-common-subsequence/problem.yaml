version: 1
title: Longest Common Subsequence
ref: cses-3403
judge: CSES
url: https://cses.fi/problemset/task/3403
difficulty: 2
technique: a table over pairs of prefixes, traced back
tags: [dynamic-programming, sequences, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, few-distinct, equal, distinct, apart]
  small_size: 12
  max_size: 1000
tests:
  small-dense: {size: 12, shape: dense}
  small-extreme: {size: 10, shape: extreme}
  medium-few-distinct: {size: 60, shape: few-distinct}
  max-dense: {size: 1000, shape: dense}
  max-distinct: {size: 1000, shape: distinct}
  max-few-distinct: {size: 1000, shape: few-distinct}
  max-equal: {size: 1000, shape: equal}
  max-apart: {size: 1000, shape: apart}
verdicts:
  approaches/matching-positions.cpp: AC
  wrong/first-match.cpp: WA
  wrong/prints-backwards.cpp: WA
invalid: ["0 1\n\n1\n", "1 0\n1\n\n", "1001 1\n1\n1\n", "1 1001\n1\n1\n", "1 1\n0\n1\n", "1 1\n1\n1000000001\n", "1 2\n1 2\n1\n"]
