version: 1
title: Area of Rectangles
ref: cses-1741
judge: CSES
url: https://cses.fi/problemset/task/1741
difficulty: 4
technique: sweep line with a segment tree of covered lengths
tags: [geometry, sweep-line, segment-tree]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, crossing, staircase]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 20}
  small-wide: {size: 12, shape: wide}
  small-dense: {size: 40, shape: dense}
  small-crossing: {size: 33, shape: crossing}
  small-staircase: {size: 8, shape: staircase}
  max-crossing: {size: 100000, shape: crossing}
  max-dense: {size: 100000, shape: dense}
  max-staircase: {size: 100000, shape: staircase}
verdicts:
  approaches/count-the-minimum.cpp: AC
  approaches/merge-each-strip.cpp: TLE
  wrong/flag.cpp: WA
  wrong/int-area.cpp: WA
invalid: ["0\n", "100001\n0 0 1 1\n", "1\n0 0 0 1\n", "1\n0 1 1 1\n", "1\n1 1 0 0\n", "1\n0 0 1 1000001\n", "1\n-1000001 0 1 1\n"]
