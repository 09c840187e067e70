version: 1
title: Cut and Paste
ref: cses-2072
judge: CSES
url: https://cses.fi/problemset/task/2072
difficulty: 4
technique: splitting and joining an implicit treap
tags: [data-structures, strings, trees]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, first]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 12}
  small-mixed: {size: 300, shape: mixed}
  max-random: {size: 200000}
  max-mixed: {size: 200000, shape: mixed}
  max-first: {size: 200000, shape: first}
verdicts:
  approaches/pieces.cpp: AC
  approaches/rotate.cpp: TLE
  wrong/second-split-at-b.cpp: WA
invalid: ["0 1\n\n1 1\n", "200001 1\nA\n1 1\n", "1 0\nA\n", "1 200001\nA\n1 1\n", "2 1\nA\n1 1\n", "1 1\na\n1 1\n", "2 1\nAB\n2 1\n", "2 1\nAB\n1 3\n"]
