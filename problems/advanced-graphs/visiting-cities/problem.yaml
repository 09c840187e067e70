version: 1
title: Visiting Cities
ref: cses-1203
judge: CSES
url: https://cses.fi/problemset/task/1203
difficulty: 4
technique: sweep the tight edges backwards
tags: [graphs, shortest-paths, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, tied, diamonds, modulus, heavy-path, hub]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 12}
  small-tied: {size: 40, shape: tied}
  small-heavy-path: {size: 8, shape: heavy-path}
  diamonds: {size: 200, shape: diamonds}
  modulus: {size: 130, shape: modulus}
  max-random: {size: 100000}
  max-tied: {size: 100000, shape: tied}
  max-heavy-path: {size: 100000, shape: heavy-path}
  max-hub: {size: 100000, shape: hub}
verdicts:
  approaches/intervals.cpp: AC
  approaches/spfa.cpp: TLE
  wrong/alone-at-its-distance.cpp: WA
  wrong/count-routes.cpp: WA
invalid: ["0 1\n1 1 1\n", "100001 1\n1 2 1\n", "1 0\n", "2 200001\n1 2 1\n", "2 1\n1 3 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n", "2 1\n2 1 1\n"]
