version: 1
title: Line Segments Trace II
ref: cses-3428
judge: CSES
url: https://cses.fi/problemset/task/3428
difficulty: 4
technique: Li Chao tree of segments
tags: [geometry, li-chao-tree]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, tangents, brief]
  small_size: 40
  max_size: 100000
tests:
  small-random: {size: 20}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  small-brief: {size: 30, shape: brief}
  medium-tangents: {size: 120, shape: tangents}
  max-long-tangents: {size: 100000, shape: tangents}
  max-random: {size: 100000}
  max-short: {size: 100000, shape: brief}
verdicts:
  approaches/envelope-per-node.cpp: AC
  approaches/every-plank.cpp: TLE
  wrong/whole-lines.cpp: WA
  wrong/open-end.cpp: WA
  wrong/zero-is-none.cpp: WA
invalid: ["0 1\n", "100001 1\n0 0 1 0\n", "1 100001\n0 0 1 0\n", "1 2\n1 0 1 0\n", "1 2\n0 0 3 0\n", "1 2\n0 0 2 1\n", "1 1\n0 -1 1 0\n", "1 1\n0 0 1 1000000001\n"]
