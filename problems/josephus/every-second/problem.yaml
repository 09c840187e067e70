version: 1
title: Every Second Child
ref: cses-2162
judge: CSES
url: https://cses.fi/problemset/task/2162
difficulty: 1
technique: simulation with a queue
tags: [josephus, queue, simulation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, near-power, largest]
  small_size: 300
  max_size: 200000
tests:
  random-small: {size: 100}
  random-medium: {size: 800}
  random-max: {size: 200000}
  near-power-max: {size: 200000, shape: near-power}
  largest: {size: 200000, shape: largest}
verdicts:
  wrong/restart-each-lap.cpp: WA
invalid: ["0\n", "200001\n", "7 2\n", ""]
