version: 1
title: Parcel Delivery
ref: cses-2121
judge: CSES
url: https://cses.fi/problemset/task/2121
difficulty: 4
technique: minimum-cost flow by successive shortest paths
tags: [graphs, flows, shortest-paths]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, too-many, lanes, full-lanes, multigraph, path]
  small_size: 5
  max_size: 500
tests:
  hole-2: {size: 500, shape: lanes, seed: 1819850095}
  small-multigraph: {size: 5, shape: multigraph}
  medium-lanes: {size: 40, shape: full-lanes}
  max-random: {size: 500}
  max-too-many: {size: 500, shape: too-many}
  max-lanes: {size: 500, shape: lanes}
  max-full-lanes: {size: 500, shape: full-lanes}
  max-path: {size: 500, shape: path}
verdicts:
  approaches/bellman-ford.cpp: AC
  wrong/no-reverse-arcs.cpp: WA
  wrong/dijkstra-without-potentials.cpp: WA
  wrong/one-route-per-pair.cpp: WA
invalid: ["1 1 1\n1 1 1 1\n", "501 1 1\n1 2 1 1\n", "2 0 1\n", "2 1001 1\n1 2 1 1\n", "2 1 0\n1 2 1 1\n", "2 1 101\n1 2 1 1\n", "2 1 1\n1 3 1 1\n", "2 1 1\n1 2 0 1\n", "2 1 1\n1 2 1001 1\n", "2 1 1\n1 2 1 0\n", "2 1 1\n1 2 1 1001\n"]
