version: 1
title: Network Renovation
ref: cses-1704
judge: CSES
url: https://cses.fi/problemset/task/1704
difficulty: 4
technique: join leaves half a turn apart
tags: [trees, depth-first-search, connectivity, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, path, star, binary, caterpillar]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 8}
  small-binary: {size: 31, shape: binary}
  small-caterpillar: {size: 21, shape: caterpillar}
  max-random: {size: 100000}
  max-deep: {size: 100000, shape: deep}
  max-path: {size: 100000, shape: path}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/leaf-centroid.cpp: AC
  wrong/neighbours.cpp: WA
  wrong/outside-in.cpp: WA
  wrong/root-no-leaf.cpp: WA
invalid: ["2\n1 2\n", "100001\n1 2\n", "3\n1 2\n0 1\n", "3\n1 2\n1 4\n", "3\n1 2\n2 1\n", "3\n1 2\n"]
