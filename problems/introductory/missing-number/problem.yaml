version: 1
title: Missing Number
ref: cses-1083
judge: CSES
url: https://cses.fi/problemset/task/1083
difficulty: 1
technique: subtract from the known sum
tags: [math, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, first, last, sorted]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 12}
  small-first: {size: 7, shape: first}
  small-last: {size: 8, shape: last}
  small-sorted: {size: 9, shape: sorted}
  max-last: {size: 200000, shape: last}
  max-random: {size: 200000}
  max-sorted: {size: 199999, shape: sorted}
verdicts:
  approaches/tick-off.cpp: AC
  approaches/search-for-each.cpp: TLE
  wrong/int-product.cpp: WA
  wrong/gap-between-neighbours.cpp: WA
invalid: ["1\n\n", "200001\n1\n", "2\n0\n", "2\n3\n", "3\n2 2\n", "2\n1 2\n"]
