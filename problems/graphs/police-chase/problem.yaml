version: 1
title: Police Chase
ref: cses-1695
judge: CSES
url: https://cses.fi/problemset/task/1695
difficulty: 4
technique: a minimum cut from a maximum flow
tags: [graphs, flows, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, bottleneck, most-routes, shortcuts, path]
  small_size: 8
  max_size: 500
tests:
  small-random: {size: 8}
  small-bottleneck: {size: 12, shape: bottleneck}
  small-shortcuts: {size: 8, shape: shortcuts}
  small-path: {size: 6, shape: path}
  max-random: {size: 500}
  max-bottleneck: {size: 500, shape: bottleneck}
  max-most-routes: {size: 500, shape: most-routes}
  max-shortcuts: {size: 500, shape: shortcuts}
verdicts:
  approaches/cut-nearest-harbour.cpp: AC
  wrong/every-full-street.cpp: WA
  wrong/one-way-streets.cpp: WA
invalid: ["1 1\n1 1\n", "501 1\n1 2\n", "2 0\n", "500 1001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 2\n1 2\n2 1\n"]
