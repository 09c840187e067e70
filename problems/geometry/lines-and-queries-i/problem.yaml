version: 1
title: Lines and Queries I
ref: cses-3429
judge: CSES
url: https://cses.fi/problemset/task/3429
difficulty: 4
technique: Li Chao tree
tags: [geometry, li-chao-tree, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, tangents, brief]
  small_size: 60
  max_size: 200000
tests:
  small-random: {size: 40}
  small-dense: {size: 30, shape: dense}
  small-extreme: {size: 20, shape: extreme}
  medium-tangents: {size: 150, shape: tangents}
  max-long-envelope: {size: 200000, shape: tangents}
  max-random: {size: 200000}
  max-steep: {size: 200000, shape: extreme}
verdicts:
  approaches/merged-envelopes.cpp: AC
  approaches/every-line.cpp: TLE
  wrong/small-infinity.cpp: WA
  wrong/drop-the-loser.cpp: WA
invalid: ["0\n", "200001\n1 0 0\n", "1\n2 0\n", "1\n1 1000000001 0\n", "1\n1 0 -1000000001\n", "2\n1 0 0\n2 -1\n", "2\n1 0 0\n2 100001\n", "2\n1 0 0\n3 0\n"]
