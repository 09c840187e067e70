version: 1
title: Weird Algorithm
ref: cses-1068
judge: CSES
url: https://cses.fi/problemset/task/1068
difficulty: 1
technique: follow the rule in a loop
tags: [simulation, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, near-limit, high-peak]
  small_size: 1000
  max_size: 1000000
tests:
  small-random: {size: 100}
  max-random: {size: 1000000}
  max-largest: {size: 1, shape: near-limit}
verdicts:
  wrong/int-value.cpp: WA
  wrong/prints-after-step.cpp: WA
invalid: ["0\n", "1000001\n", "1 2\n"]
