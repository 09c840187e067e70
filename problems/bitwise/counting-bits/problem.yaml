version: 1
title: Counting Bits
ref: cses-1146
judge: CSES
url: https://cses.fi/problemset/task/1146
difficulty: 2
technique: count each binary place by its period
tags: [bits, math, periodicity]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, near-limit, near-power]
  small_size: 3000
  max_size: 1000000000000000
tests:
  small-random: {size: 3000}
  small-near-power: {size: 600, shape: near-power}
  medium-random: {size: 5000000}
  max-largest: {size: 1000000000000000, shape: largest}
  max-random: {size: 1000000000000000}
  max-near-power: {size: 1000000000000000, shape: near-power}
  max-near-limit: {size: 1000000000000000, shape: near-limit}
verdicts:
  approaches/halving.cpp: AC
  approaches/every-number.cpp: TLE
  wrong/misses-n.cpp: WA
  wrong/int-places.cpp: WA
invalid: ["0\n", "1000000000000001\n", "1 2\n"]
