version: 1
title: New Roads Queries
ref: cses-2101
judge: CSES
url: https://cses.fi/problemset/task/2101
difficulty: 4
technique: union-find that keeps the day of each link
tags: [graphs, union-find, connectivity, queries, persistence]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, deepening, path, tournament]
  small_size: 20
  max_size: 200000
tests:
  small-random: {size: 20}
  small-deepening: {size: 12, shape: deepening}
  small-path: {size: 15, shape: path}
  small-tournament: {size: 16, shape: tournament}
  max-random: {size: 200000}
  max-deepening: {size: 200000, shape: deepening}
  max-path: {size: 200000, shape: path}
  max-tournament: {size: 200000, shape: tournament}
verdicts:
  approaches/waiting-lists.cpp: AC
  approaches/ignores-sizes.cpp: TLE
  wrong/climbs-to-the-root.cpp: WA
  wrong/compresses-paths.cpp: WA
invalid: ["0 1 1\n1 1\n1 1\n", "200001 1 1\n1 1\n1 1\n", "1 0 1\n1 1\n", "1 1 0\n1 1\n", "2 1 1\n1 3\n1 2\n", "2 1 1\n1 2\n0 2\n", "2 1 2\n1 2\n1 2\n"]
