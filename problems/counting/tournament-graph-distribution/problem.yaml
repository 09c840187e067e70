version: 1
title: Tournament Graph Distribution
ref: cses-3232
judge: CSES
url: https://cses.fi/problemset/task/3232
difficulty: 4
technique: split off the first strong component
tags: [combinatorics, dynamic-programming, graphs, strong-components]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 5
  max_size: 500
tests:
  small-largest: {size: 6, shape: largest}
  medium-largest: {size: 12, shape: largest}
  medium-random: {size: 100}
  max-odd: {size: 499, shape: largest}
  max-largest: {size: 500, shape: largest}
verdicts:
  approaches/ordered-cuts.cpp: AC
  wrong/no-labels.cpp: WA
  wrong/unreduced-power.cpp: WA
invalid: ["0\n", "501\n", "1 1\n"]
