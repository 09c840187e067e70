version: 1
title: Coin Arrangement
ref: cses-2180
judge: CSES
url: https://cses.fi/problemset/task/2180
difficulty: 4
technique: sweep with a surplus for each row
tags: [greedy, prefix-sums, grids]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, piles, corner, one-row]
  small_size: 7
  max_size: 100000
tests:
  small-random: {size: 8}
  small-piles: {size: 9, shape: piles}
  small-one-row: {size: 7, shape: one-row}
  medium-random: {size: 100}
  max-random: {size: 100000}
  max-piles: {size: 100000, shape: piles}
  max-corner: {size: 100000, shape: corner}
  max-one-row: {size: 100000, shape: one-row}
verdicts:
  approaches/prices.cpp: AC
  approaches/every-net-flow.cpp: TLE
  wrong/settles-last.cpp: WA
  wrong/int-moves.cpp: WA
invalid: ["0\n\n\n", "100001\n1\n1\n", "1\n1\n0\n", "1\n2\n1\n", "2\n-1 2\n2 1\n"]
