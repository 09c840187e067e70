version: 1
title: Coin Combinations I
ref: cses-1635
judge: CSES
url: https://cses.fi/problemset/task/1635
difficulty: 2
technique: count by the last coin
tags: [dynamic-programming, knapsack, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, small-coins, no-way, huge-coins, spread]
  small_size: 40
  max_size: 1000000
tests:
  small-random: {size: 30}
  small-no-way: {size: 25, shape: no-way}
  small-huge-coins: {size: 20, shape: huge-coins}
  max-random: {size: 1000000}
  max-small-coins: {size: 1000000, shape: small-coins}
  max-no-way: {size: 1000000, shape: no-way}
  max-spread: {size: 1000000, shape: spread}
verdicts:
  approaches/forwards.cpp: AC
  wrong/coins-outside.cpp: WA
  wrong/int-sum.cpp: WA
invalid: ["0 1\n\n", "101 1\n1\n", "1 0\n1\n", "1 1000001\n1\n", "1 1\n0\n", "1 1\n1000001\n", "2 4\n2 2\n"]
