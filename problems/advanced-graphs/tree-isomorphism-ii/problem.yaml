version: 1
title: Tree Isomorphism II
ref: cses-1701
judge: CSES
url: https://cses.fi/problemset/task/1701
difficulty: 4
technique: peel to the centre while numbering shapes
tags: [trees, centroid, sorting, hashing]
limits: {time: 1, memory: 512}
generator:
  shapes: [mixed, random, same, path, broom, thue-morse]
  small_size: 7
  max_size: 100000
tests:
  hole-1: {size: 170, shape: mixed, seed: 369111627}
  pairs: {size: 2}
  small-mixed: {size: 6}
  small-random: {size: 8, shape: random}
  medium-random: {size: 25, shape: random}
  many-tests: {size: 100}
  max-same: {size: 100000, shape: same}
  max-path: {size: 100000, shape: path}
  max-broom: {size: 100000, shape: broom}
  max-thue-morse: {size: 100000, shape: thue-morse}
verdicts:
  approaches/centroid-hash.cpp: AC
  approaches/every-root.cpp: TLE
  wrong/one-centre.cpp: WA
  wrong/degrees.cpp: WA
  wrong/overflow-hash.cpp: WA
invalid: ["0\n", "1001\n2\n1 2\n1 2\n", "1\n1\n", "1\n100001\n", "1\n2\n0 2\n1 2\n", "1\n3\n1 2\n2 3\n1 2\n2 1\n", "1\n2\n1 2\n"]
