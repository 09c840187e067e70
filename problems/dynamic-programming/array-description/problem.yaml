version: 1
title: Array Description
ref: cses-1746
judge: CSES
url: https://cses.fi/problemset/task/1746
difficulty: 2
technique: count prefixes by their last value
tags: [dynamic-programming, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sparse, blank, narrow, flawed]
  small_size: 9
  max_size: 100000
tests:
  small-random: {size: 9}
  small-narrow: {size: 9, shape: narrow}
  medium-blank: {size: 40, shape: blank}
  medium-narrow: {size: 500, shape: narrow}
  max-random: {size: 100000}
  max-sparse: {size: 100000, shape: sparse}
  max-blank: {size: 100000, shape: blank}
verdicts:
  approaches/gap-by-gap.cpp: AC
  wrong/int-sum.cpp: WA
  wrong/trusts-known-values.cpp: WA
invalid: ["0 1\n\n", "100001 1\n0\n", "1 0\n0\n", "1 101\n0\n", "1 5\n6\n", "1 5\n-1\n", "2 5\n1\n"]
