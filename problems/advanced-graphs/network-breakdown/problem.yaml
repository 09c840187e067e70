version: 1
title: Network Breakdown
ref: cses-1677
judge: CSES
url: https://cses.fi/problemset/task/1677
difficulty: 3
technique: union-find with time reversed
tags: [graphs, union-find, offline, connectivity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, all-break, parts, path, star]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 12}
  small-all-break: {size: 20, shape: all-break}
  small-parts: {size: 30, shape: parts}
  max-random: {size: 100000}
  max-all-break: {size: 100000, shape: all-break}
  max-path: {size: 100000, shape: path}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/prim.cpp: AC
  approaches/plain-union-find.cpp: TLE
  wrong/ends-as-given.cpp: WA
  wrong/noted-too-late.cpp: WA
invalid: ["100001 1 1\n1 2\n1 2\n", "2 200001 1\n1 2\n", "2 1 0\n1 2\n", "2 1 2\n1 2\n1 2\n2 1\n", "2 1 1\n1 3\n1 3\n", "2 1 1\n1 1\n1 1\n", "2 2 1\n1 2\n2 1\n1 2\n", "3 1 1\n1 2\n1 3\n", "3 2 2\n1 2\n2 3\n1 2\n2 1\n"]
