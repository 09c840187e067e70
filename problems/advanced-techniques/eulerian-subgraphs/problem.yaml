version: 1
title: Eulerian Subgraphs
ref: cses-2078
judge: CSES
url: https://cses.fi/problemset/task/2078
difficulty: 3
technique: dimension of the cycle space
tags: [graphs, parity, spanning-trees, union-find, linear-algebra]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, parts, dense, star]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 7}
  small-parts: {size: 8, shape: parts}
  small-dense: {size: 14, shape: dense}
  max-random: {size: 100000}
  max-parts: {size: 100000, shape: parts}
  max-dense: {size: 100000, shape: dense}
  max-star: {size: 100000, shape: star}
verdicts:
  approaches/count-components.cpp: AC
  approaches/plain-union-find.cpp: TLE
  wrong/assumes-connected.cpp: WA
  wrong/late-remainder.cpp: WA
invalid: ["0 0\n", "100001 0\n", "1000 200001\n1 2\n", "2 1\n1 3\n", "2 1\n1 1\n", "2 2\n1 2\n2 1\n"]
