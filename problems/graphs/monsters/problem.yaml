version: 1
title: Monsters
ref: cses-1194
judge: CSES
url: https://cses.fi/problemset/task/1194
difficulty: 3
technique: breadth-first search from many sources
tags: [graphs, grids, shortest-paths, breadth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-exits, chase, crowd, ambush]
  small_size: 12
  max_size: 1000
tests:
  small-random: {size: 10}
  small-few-exits: {size: 12, shape: few-exits}
  small-chase: {size: 9, shape: chase}
  small-ambush: {size: 9, shape: ambush}
  max-few-exits: {size: 1000, shape: few-exits}
  max-chase: {size: 1000, shape: chase}
  max-crowd: {size: 1000, shape: crowd}
  max-ambush: {size: 1000, shape: ambush}
verdicts:
  approaches/two-tables.cpp: AC
  approaches/search-per-monster.cpp: TLE
  wrong/wins-ties.cpp: WA
invalid: ["0 1\n", "1001 1\nA\n", "1 1\nM\n", "1 2\nAA\n", "1 2\nAB\n", "1 2\nA\n"]
