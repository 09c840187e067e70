version: 1
title: Counting Grids
ref: cses-2210
judge: CSES
url: https://cses.fi/problemset/task/2210
difficulty: 3
technique: Burnside's lemma
tags: [combinatorics, symmetry, grids, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 4
  max_size: 1000000000
tests:
  max-random: {size: 1000000000}
  max-largest: {size: 1000000000, shape: largest}
  max-odd: {size: 999999999, shape: largest}
  max-near-limit: {size: 1000, shape: near-limit}
verdicts:
  approaches/four-beads.cpp: AC
  wrong/no-centre.cpp: WA
  wrong/reduced-exponent.cpp: WA
  wrong/divides-remainder.cpp: WA
invalid: ["0\n", "1000000001\n", "2 2\n"]
