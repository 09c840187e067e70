version: 1
title: Counting Bishops
ref: cses-2176
judge: CSES
url: https://cses.fi/problemset/task/2176
difficulty: 4
technique: rooks on nested rows, one colour at a time
tags: [combinatorics, dynamic-programming, grids, parity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, fullest, crowded]
  small_size: 5
  max_size: 500
tests:
  small-random: {size: 6}
  small-fullest: {size: 6, shape: fullest}
  medium-random: {size: 40}
  max-random: {size: 500}
  max-odd: {size: 499}
  max-fullest: {size: 500, shape: fullest}
  max-crowded: {size: 500, shape: crowded}
verdicts:
  approaches/stirling.cpp: AC
  wrong/board-order.cpp: WA
  wrong/longest-twice.cpp: WA
  wrong/early-zero.cpp: WA
invalid: ["0 1\n", "501 1\n", "3 0\n", "3 10\n", "3\n"]
