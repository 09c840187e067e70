version: 1
title: Swap Game
ref: cses-1670
judge: CSES
url: https://cses.fi/problemset/task/1670
difficulty: 3
technique: breadth-first search over encoded permutations
tags: [breadth-first-search, permutations, grids, search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random]
  small_size: 4
  max_size: 200
tests:
  small-random: {size: 5}
  medium-random: {size: 12}
  large-random: {size: 101}
  max-random: {size: 200}
verdicts:
  approaches/from-both-ends.cpp: AC
  approaches/set-of-grids.cpp: TLE
  wrong/half-the-distances.cpp: WA
  wrong/wraps-around.cpp: WA
invalid: ["1 2 3\n4 5 6\n7 8 8\n", "0 1 2\n3 4 5\n6 7 8\n", "1 2 3\n4 5 6\n7 8 10\n", "1 2 3 4 5 6 7 8 9\n", "1 2 3\n4 5 6\n"]
