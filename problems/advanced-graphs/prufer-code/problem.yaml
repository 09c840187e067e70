version: 1
title: Prüfer Code
ref: cses-1134
judge: CSES
url: https://cses.fi/problemset/task/1134
difficulty: 3
technique: replay the removals with a heap of leaves
tags: [trees, heap, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, path, star, falling]
  small_size: 6
  max_size: 200000
tests:
  small-random: {size: 7}
  small-path: {size: 7, shape: path}
  small-falling: {size: 30, shape: falling}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-star: {size: 200000, shape: star}
  max-falling: {size: 200000, shape: falling}
verdicts:
  approaches/pointer.cpp: AC
  approaches/scan.cpp: TLE
  wrong/queue.cpp: WA
  wrong/last-edge.cpp: WA
invalid: ["2\n\n", "200001\n1\n", "3\n0\n", "3\n4\n", "4\n1\n"]
