version: 1
title: Chess Tournament
ref: cses-1697
judge: CSES
url: https://cses.fi/problemset/task/1697
difficulty: 3
technique: Havel–Hakimi with a heap
tags: [construction, graphs, greedy, heap, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [graph, random, ones, tight, overtight]
  small_size: 6
  max_size: 100000
tests:
  small-graph: {size: 6}
  small-random: {size: 6, shape: random}
  medium-tight: {size: 30, shape: tight}
  medium-overtight: {size: 30, shape: overtight}
  max-all-ones: {size: 100000, shape: ones}
  max-graph: {size: 100000}
  max-tight: {size: 100000, shape: tight}
  max-overtight: {size: 100000, shape: overtight}
  dense: {size: 460}
verdicts:
  approaches/erdos-gallai.cpp: AC
  approaches/sort-every-round.cpp: TLE
  wrong/modest-opponents.cpp: WA
  wrong/returns-at-once.cpp: WA
invalid: ["0\n\n", "100001\n0\n", "1\n-1\n", "2\n100000 100001\n", "2\n1\n"]
