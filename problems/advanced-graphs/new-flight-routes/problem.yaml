version: 1
title: New Flight Routes
ref: cses-1685
judge: CSES
url: https://cses.fi/problemset/task/1685
difficulty: 5
technique: chain a maximal pairing of sources and sinks
tags: [graphs, strong-components, greedy, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, layers, parts, rings, connected, path, funnel]
  small_size: 5
  max_size: 100000
tests:
  small-random: {size: 6}
  small-layers: {size: 20, shape: layers}
  small-parts: {size: 30, shape: parts}
  small-rings: {size: 25, shape: rings}
  small-connected: {size: 6, shape: connected}
  max-random: {size: 100000}
  max-layers: {size: 100000, shape: layers}
  max-rings: {size: 100000, shape: rings}
  max-path: {size: 100000, shape: path}
  max-funnel: {size: 100000, shape: funnel}
verdicts:
  approaches/search-for-sinks.cpp: AC
  approaches/search-afresh.cpp: TLE
  wrong/any-order.cpp: WA
  wrong/one-component.cpp: WA
invalid: ["0 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n"]
