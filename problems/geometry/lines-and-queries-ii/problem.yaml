version: 1
title: Lines and Queries II
ref: cses-3430
judge: CSES
url: https://cses.fi/problemset/task/3430
difficulty: 4
technique: Li Chao tree of segments
tags: [geometry, li-chao-tree, segment-tree, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, tangents, brief]
  small_size: 60
  max_size: 200000
tests:
  small-random: {size: 40}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 30, shape: extreme}
  small-brief: {size: 40, shape: brief}
  medium-tangents: {size: 120, shape: tangents}
  max-long-envelope: {size: 200000, shape: tangents}
  max-random: {size: 200000}
  max-short: {size: 200000, shape: brief}
  max-steep: {size: 200000, shape: extreme}
verdicts:
  approaches/library-tree.cpp: AC
  approaches/every-line.cpp: TLE
  wrong/small-infinity.cpp: WA
  wrong/open-end.cpp: WA
invalid: ["0\n", "200001\n2 0\n", "1\n1 1000000001 0 0 0\n", "1\n1 0 -1000000001 0 0\n", "1\n1 0 0 2 1\n", "1\n1 0 0 0 100001\n", "1\n2 -1\n", "1\n2 100001\n", "1\n3 0\n"]
