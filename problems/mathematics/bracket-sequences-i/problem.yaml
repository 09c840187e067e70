version: 1
title: Bracket Sequences I
ref: cses-2064
judge: CSES
url: https://cses.fi/problemset/task/2064
difficulty: 3
technique: Catalan numbers by reflection
tags: [combinatorics, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit]
  small_size: 16
  max_size: 1000000
tests:
  small-largest: {size: 16, shape: largest}
  max-even: {size: 999998, shape: largest}
  max-largest: {size: 1000000, shape: largest}
  max-odd: {size: 999999, shape: largest}
  max-random: {size: 1000000}
verdicts:
  approaches/ratios.cpp: AC
  wrong/forgets-odd.cpp: WA
  wrong/divides-remainder.cpp: WA
  wrong/quadratic.cpp: TLE
invalid: ["0\n", "1000001\n", "2 2\n"]
