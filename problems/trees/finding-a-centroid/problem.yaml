version: 1
title: Finding a Centroid
ref: cses-2079
judge: CSES
url: https://cses.fi/problemset/task/2079
difficulty: 2
technique: the lowest subtree with more than half
tags: [trees, centroid, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, broom, half-below, half-above, path, star]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  pair: {size: 2}
  small-two-centroids: {size: 20, shape: half-below}
  small-half-below: {size: 21, shape: half-below}
  small-half-above: {size: 21, shape: half-above}
  small-broom: {size: 15, shape: broom}
  max-random: {size: 200000}
  max-path: {size: 200000, shape: path}
  max-star: {size: 200000, shape: star}
  max-half-above: {size: 199999, shape: half-above}
verdicts:
  approaches/by-distances.cpp: AC
  approaches/remove-each.cpp: TLE
  wrong/middle-of-diameter.cpp: WA
  wrong/forgets-the-part-above.cpp: WA
invalid: ["0\n", "200001\n", "2\n0 1\n", "2\n3 2\n", "2\n1 1\n", "3\n1 3\n", "4\n1 3\n3 4\n4 1\n"]
