version: 1
title: Functional Graph Distribution
ref: cses-2415
judge: CSES
url: https://cses.fi/problemset/task/2415
difficulty: 4
technique: rooted forests times Stirling numbers of the first kind
tags: [combinatorics, functional-graphs, cycles, permutations]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 6
  max_size: 5000
tests:
  small-largest: {size: 7, shape: largest}
  medium-largest: {size: 20, shape: largest}
  medium-random: {size: 200}
  max-odd: {size: 4999, shape: largest}
  max-largest: {size: 5000, shape: largest}
verdicts:
  approaches/reveals-walks.cpp: AC
  approaches/split-off-a-component.cpp: TLE
  wrong/points-anywhere.cpp: WA
  wrong/second-kind.cpp: WA
invalid: ["0\n", "5001\n", "1 1\n"]
