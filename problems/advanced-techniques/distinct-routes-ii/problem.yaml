version: 1
title: Distinct Routes II
ref: cses-2130
judge: CSES
url: https://cses.fi/problemset/task/2130
difficulty: 5
technique: a minimum-cost flow, split into paths
tags: [graphs, flows, shortest-paths, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, lanes, full-lanes, too-many, most-routes, shortcuts, path]
  small_size: 8
  max_size: 500
tests:
  small-random: {size: 8}
  small-shortcuts: {size: 8, shape: shortcuts}
  medium-lanes: {size: 60, shape: full-lanes}
  max-random: {size: 500}
  max-lanes: {size: 500, shape: lanes}
  max-full-lanes: {size: 500, shape: full-lanes}
  max-too-many: {size: 500, shape: too-many}
  max-most-routes: {size: 500, shape: most-routes}
verdicts:
  approaches/bellman-ford.cpp: AC
  wrong/removes-shortest-routes.cpp: WA
  wrong/fewest-arcs.cpp: WA
invalid: ["1 1 1\n1 1\n", "501 1 1\n1 2\n", "2 0 1\n", "500 1001 1\n1 2\n", "2 1 0\n1 2\n", "2 1 2\n1 2\n", "2 1 1\n0 2\n", "2 1 1\n1 3\n", "2 2 1\n1 2\n1 2\n"]
