version: 1
title: Prime Multiples
ref: cses-2185
judge: CSES
url: https://cses.fi/problemset/task/2185
difficulty: 3
technique: inclusion-exclusion
tags: [number-theory, inclusion-exclusion, overflow, recursion]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, smallest, large, product, huge]
  small_size: 5000
  max_size: 1000000000000000000
tests:
  small-random: {size: 1000}
  small-smallest: {size: 5000, shape: smallest}
  small-product: {size: 5000, shape: product}
  small-huge: {size: 4, shape: huge}
  max-smallest: {size: 1000000000000000000, shape: smallest}
  max-random: {size: 1000000000000000000}
  max-large: {size: 1000000000000000000, shape: large}
  max-product: {size: 1000000000000000000, shape: product}
verdicts:
  approaches/subsets.cpp: AC
  wrong/pairs-only.cpp: WA
  wrong/product-overflows.cpp: WA
  wrong/mark-multiples.cpp: TLE
invalid: ["0 1\n2\n", "1 1\n2\n", "1000000000000000001 1\n2\n", "5 0\n\n", "5 1\n1\n", "5 1\n4\n", "5 1\n7\n", "5 2\n3 3\n", "99 21\n2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 73\n"]
