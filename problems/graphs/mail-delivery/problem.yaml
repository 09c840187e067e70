version: 1
title: Mail Delivery
ref: cses-1691
judge: CSES
url: https://cses.fi/problemset/task/1691
difficulty: 3
technique: an Eulerian circuit (Hierholzer)
tags: [graphs, eulerian-path, depth-first-search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [circuit, random, one-missing, two-parts, triangles, two-hubs]
  small_size: 7
  max_size: 100000
tests:
  small-circuit: {size: 12}
  small-one-missing: {size: 7, shape: one-missing}
  small-two-parts: {size: 7, shape: two-parts}
  small-triangles: {size: 15, shape: triangles}
  max-circuit: {size: 100000}
  max-two-hubs: {size: 100000, shape: two-hubs}
  max-two-parts: {size: 100000, shape: two-parts}
verdicts:
  approaches/explicit-stack.cpp: AC
  approaches/rescans.cpp: TLE
  wrong/walks-until-stuck.cpp: WA
  wrong/degrees-only.cpp: WA
invalid: ["1 1\n1 1\n", "100001 1\n1 2\n", "2 0\n", "1000 200001\n1 2\n", "2 1\n0 2\n", "2 1\n1 3\n", "2 1\n2 2\n", "2 2\n1 2\n2 1\n"]
