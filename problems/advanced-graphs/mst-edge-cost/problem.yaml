version: 1
title: MST Edge Cost
ref: cses-3409
judge: CSES
url: https://cses.fi/problemset/task/3409
difficulty: 4
technique: swap out the heaviest edge on the tree path
tags: [graphs, spanning-trees, union-find, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ties, path, star]
  small_size: 7
  max_size: 100000
tests:
  hole-4: {size: 2766, shape: ties, seed: 535800806}
  hole-3: {size: 9147, shape: path, seed: 1444752787}
  small-random: {size: 8}
  small-ties: {size: 7, shape: ties}
  small-path: {size: 8, shape: path}
  medium-random: {size: 60}
  max-random: {size: 100000}
  max-path: {size: 100000, shape: path}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/binary-lifting.cpp: AC
  approaches/ignores-sizes.cpp: TLE
  wrong/heaviest-of-the-tree.cpp: WA
  wrong/total-in-32-bits.cpp: WA
invalid: ["100001 1\n1 2 1\n", "1 0\n", "2 1\n0 2 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n", "3 1\n1 2 1\n", "2 2\n1 2 1\n2 1 2\n", "1 1\n1 1 1\n"]
