version: 1
title: Tree Distances I
ref: cses-1132
judge: CSES
url: https://cses.fi/problemset/task/1132
difficulty: 3
technique: distances from both ends of a diameter
tags: [trees, depth-first-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, fork, spider, binary, caterpillar, path, star]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-random: {size: 30}
  small-fork: {size: 17, shape: fork}
  small-spider: {size: 12, shape: spider}
  small-binary: {size: 15, shape: binary}
  max-random: {size: 200000}
  max-caterpillar: {size: 200000, shape: caterpillar}
  max-path: {size: 200000, shape: path}
  max-star: {size: 200000, shape: star}
verdicts:
  approaches/down-and-up.cpp: AC
  approaches/from-every-vertex.cpp: TLE
  wrong/root-as-an-end.cpp: WA
invalid: ["0\n", "200001\n", "2\n1 0\n", "2\n3 1\n", "2\n1 1\n", "3\n1 2\n", "4\n2 3\n3 4\n4 2\n"]
