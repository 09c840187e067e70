version: 1
title: Coin Combinations II
ref: cses-1636
judge: CSES
url: https://cses.fi/problemset/task/1636
difficulty: 2
technique: add one kind of coin at a time
tags: [dynamic-programming, knapsack, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, small-coins, no-way, huge-coins, smallest]
  small_size: 40
  max_size: 1000000
tests:
  small-random: {size: 30}
  small-no-way: {size: 25, shape: no-way}
  small-huge-coins: {size: 20, shape: huge-coins}
  small-smallest: {size: 40, shape: smallest}
  max-random: {size: 1000000}
  max-small-coins: {size: 1000000, shape: small-coins}
  max-no-way: {size: 1000000, shape: no-way}
  max-smallest: {size: 1000000, shape: smallest}
verdicts:
  approaches/halving.cpp: AC
  wrong/sums-outside.cpp: WA
  wrong/keeps-the-modulus.cpp: WA
invalid: ["0 1\n\n", "101 1\n1\n", "1 0\n1\n", "1 1000001\n1\n", "1 1\n0\n", "1 1\n1000001\n", "2 4\n2 2\n"]
