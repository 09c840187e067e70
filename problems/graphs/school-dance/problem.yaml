version: 1
title: School Dance
ref: cses-1696
judge: CSES
url: https://cses.fi/problemset/task/1696
difficulty: 3
technique: augmenting paths in a bipartite graph (Kuhn)
tags: [graphs, matching, flows, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lopsided, zigzags, queued]
  small_size: 10
  max_size: 500
tests:
  small-random: {size: 10}
  small-lopsided: {size: 10, shape: lopsided}
  small-zigzags: {size: 8, shape: zigzags}
  max-random: {size: 500}
  max-lopsided: {size: 500, shape: lopsided}
  max-zigzags: {size: 500, shape: zigzags}
  max-queued: {size: 500, shape: queued}
verdicts:
  approaches/maximum-flow.cpp: AC
  wrong/first-free-girl.cpp: WA
  wrong/marks-never-cleared.cpp: WA
invalid: ["0 1 1\n1 1\n", "501 1 1\n1 1\n", "1 0 1\n1 1\n", "1 501 1\n1 1\n", "1 1 0\n", "1 1 1001\n1 1\n", "1 2 1\n2 1\n", "2 1 1\n1 2\n", "1 1 1\n0 1\n"]
