version: 1
title: Strongly Connected Edges
ref: cses-2177
judge: CSES
url: https://cses.fi/problemset/task/2177
difficulty: 3
technique: tree edges down, back edges up
tags: [graphs, depth-first-search, connectivity, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, ears, bridge, apart, ring]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 7}
  small-ears: {size: 20, shape: ears}
  small-bridge: {size: 12, shape: bridge}
  small-apart: {size: 8, shape: apart}
  max-ears: {size: 100000, shape: ears}
  max-bridge: {size: 100000, shape: bridge}
  max-ring: {size: 100000, shape: ring}
verdicts:
  approaches/direct-then-test.cpp: AC
  approaches/remove-each-edge.cpp: TLE
  wrong/bridges-only.cpp: WA
  wrong/cut-vertices.cpp: WA
invalid: ["0 1\n1 2\n", "100001 1\n1 2\n", "2 0\n", "2 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "2 2\n1 2\n2 1\n"]
