version: 1
title: Mex Grid Construction
ref: cses-3419
judge: CSES
url: https://cses.fi/problemset/task/3419
difficulty: 1
technique: row xor column
tags: [grids, bits, simulation]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 30
  max_size: 100
tests:
  small-power: {size: 8, shape: largest}
  small-above-power: {size: 17, shape: largest}
  medium-above-power: {size: 65, shape: largest}
  max-odd: {size: 99, shape: largest}
  max-largest: {size: 100, shape: largest}
verdicts:
  wrong/numbers-up-to-100.cpp: WA
  wrong/counts-from-one.cpp: WA
invalid: ["0\n", "101\n", "2 2\n"]
