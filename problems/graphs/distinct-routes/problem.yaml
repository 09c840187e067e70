version: 1
title: Distinct Routes
ref: cses-1711
judge: CSES
url: https://cses.fi/problemset/task/1711
difficulty: 4
technique: a maximum flow, split into paths
tags: [graphs, flows, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, bottleneck, most-routes, shortcuts, two-way, path]
  small_size: 9
  max_size: 500
tests:
  small-random: {size: 9}
  small-shortcuts: {size: 8, shape: shortcuts}
  small-two-way: {size: 9, shape: two-way}
  max-random: {size: 500}
  max-bottleneck: {size: 500, shape: bottleneck}
  max-most-routes: {size: 500, shape: most-routes}
  max-shortcuts: {size: 500, shape: shortcuts}
  max-two-way: {size: 500, shape: two-way}
  max-path: {size: 500, shape: path}
verdicts:
  approaches/push-relabel.cpp: AC
  wrong/removes-shortest-routes.cpp: WA
  wrong/prints-augmenting-paths.cpp: WA
invalid: ["1 1\n1 1\n", "501 1\n1 2\n", "2 0\n", "500 1001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 2\n1 2\n1 2\n"]
