version: 1
title: Distinct Colors
ref: cses-1139
judge: CSES
url: https://cses.fi/problemset/task/1139
difficulty: 3
technique: merge the smaller set into the larger
tags: [trees, small-to-large, depth-first-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, binary, distinct-binary, distinct-caterpillar, colliding, path]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 30}
  small-deep: {size: 25, shape: deep}
  small-binary: {size: 31, shape: binary}
  small-distinct: {size: 10, shape: distinct-binary}
  max-path: {size: 200000, shape: path}
  max-colliding: {size: 200000, shape: colliding}
  max-distinct-binary: {size: 200000, shape: distinct-binary}
  max-distinct-caterpillar: {size: 200000, shape: distinct-caterpillar}
verdicts:
  approaches/last-occurrences.cpp: AC
  approaches/always-into-the-parent.cpp: TLE
  approaches/hash-map.cpp: TLE
  wrong/counts-too-late.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "1\n0\n", "1\n1000000001\n", "2\n1\n1 2\n", "2\n1 1\n1 3\n", "3\n1 1 1\n1 2\n2 1\n"]
