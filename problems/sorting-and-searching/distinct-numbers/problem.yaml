version: 1
title: Distinct Numbers
ref: cses-1621
judge: CSES
url: https://cses.fi/problemset/task/1621
difficulty: 1
technique: sort, then compare neighbours
tags: [sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, sorted, reversed, organ-pipe, colliding, colliding-reserved]
  small_size: 40
  max_size: 200000
tests:
  small-dense: {size: 12, shape: dense}
  small-equal: {size: 5, shape: equal}
  small-extreme: {size: 10, shape: extreme}
  max-random: {size: 200000, shape: random}
  max-organ-pipe: {size: 200000, shape: organ-pipe}
  max-colliding: {size: 200000, shape: colliding}
  max-colliding-reserved: {size: 200000, shape: colliding-reserved}
verdicts:
  approaches/ordered-set.cpp: AC
  approaches/hash-set.cpp: TLE
  wrong/unique-unsorted.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000000001\n"]
