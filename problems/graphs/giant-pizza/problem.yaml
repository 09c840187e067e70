version: 1
title: Giant Pizza
ref: cses-1684
judge: CSES
url: https://cses.fi/problemset/task/1684
difficulty: 4
technique: components of the implication graph (2-SAT)
tags: [graphs, two-sat, strong-components, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, planted, forced, contradiction, long-dead-end]
  small_size: 12
  max_size: 100000
tests:
  small-random: {size: 10}
  small-planted: {size: 12, shape: planted}
  small-forced: {size: 8, shape: forced}
  small-contradiction: {size: 10, shape: contradiction}
  max-long-dead-end: {size: 100000, shape: long-dead-end}
  max-planted: {size: 100000, shape: planted}
  max-forced: {size: 100000, shape: forced}
  max-contradiction: {size: 100000, shape: contradiction}
verdicts:
  approaches/budgeted-trials.cpp: AC
  approaches/try-and-undo.cpp: TLE
  wrong/one-implication.cpp: WA
invalid: ["0 1\n", "100001 1\n+ 1 + 1\n", "1 0\n+ 1 + 1\n", "1 100001\n+ 1 + 1\n", "1 2\n+ 0 + 1\n", "1 2\n+ 1 - 3\n", "1 2\n* 1 + 2\n", "1 2\n+1 +2\n", "1 2\n+ 1\n"]
