version: 1
title: Download Speed
ref: cses-1694
judge: CSES
url: https://cses.fi/problemset/task/1694
difficulty: 4
technique: shortest augmenting paths (Edmonds-Karp)
tags: [graphs, flows, breadth-first-search, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, multigraph, bottleneck, parallel, shortcuts, many-phases, unit-steps, unit-steps-reversed]
  small_size: 12
  max_size: 500
tests:
  small-random: {size: 12}
  small-multigraph: {size: 6, shape: multigraph}
  small-bottleneck: {size: 12, shape: bottleneck}
  small-shortcuts: {size: 8, shape: shortcuts}
  max-random: {size: 500}
  max-bottleneck: {size: 500, shape: bottleneck}
  max-parallel: {size: 500, shape: parallel}
  max-many-phases: {size: 500, shape: many-phases}
  max-shortcuts: {size: 500, shape: shortcuts}
  unit-steps: {size: 62, shape: unit-steps}
  unit-steps-reversed: {size: 62, shape: unit-steps-reversed}
verdicts:
  approaches/push-relabel.cpp: AC
  approaches/any-path.cpp: TLE
  wrong/never-undoes.cpp: WA
  wrong/int-total.cpp: WA
invalid: ["1 1\n1 1 1\n", "501 1\n1 2 1\n", "2 0\n", "2 1001\n1 2 1\n", "2 1\n0 2 1\n", "2 1\n1 3 1\n", "2 1\n1 2 0\n", "2 1\n1 2 1000000001\n"]
