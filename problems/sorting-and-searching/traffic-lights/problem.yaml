version: 1
title: Traffic Lights
ref: cses-1163
judge: CSES
url: https://cses.fi/problemset/task/1163
difficulty: 3
technique: undo the cuts in a linked list
tags: [ordered-set, offline, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, sorted, reversed, zigzag, crowded, long-street]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 15, shape: random}
  small-crowded: {size: 12, shape: crowded}
  small-reversed: {size: 8, shape: reversed}
  max-random: {size: 200000, shape: random}
  max-sorted: {size: 200000, shape: sorted}
  max-zigzag: {size: 200000, shape: zigzag}
  max-crowded: {size: 200000, shape: crowded}
verdicts:
  approaches/rescan.cpp: TLE
  approaches/forwards.cpp: AC
  wrong/erases-equal-lengths.cpp: WA
invalid: ["5 0\n\n", "1 1\n1\n", "1000000001 1\n1\n", "1000000 200001\n1\n", "5 1\n0\n", "5 1\n5\n", "5 2\n2 2\n", "5 2\n1\n"]
