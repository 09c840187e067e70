version: 1
title: Cycle Finding
ref: cses-1197
judge: CSES
url: https://cses.fi/problemset/task/1197
difficulty: 3
technique: Bellman-Ford with parents
tags: [graphs, shortest-paths, cycles, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, none, barely, long-tail, backward-path]
  small_size: 10
  max_size: 2500
tests:
  small-random: {size: 8}
  small-none: {size: 10, shape: none}
  small-barely: {size: 7, shape: barely}
  small-long-tail: {size: 9, shape: long-tail}
  small-backward-path: {size: 6, shape: backward-path}
  max-random: {size: 2500}
  max-none: {size: 2500, shape: none}
  max-barely: {size: 2500, shape: barely}
  max-long-tail: {size: 2500, shape: long-tail}
  max-backward-path: {size: 2500, shape: backward-path}
verdicts:
  approaches/improved-only.cpp: AC
  wrong/from-vertex-one.cpp: WA
  wrong/int-weights.cpp: WA
invalid: ["1 0\n", "2501 1\n1 2 0\n", "2 1\n0 1 0\n", "2 1\n1 3 0\n", "2 1\n1 2 1000000001\n", "2 1\n1 2 -1000000001\n"]
