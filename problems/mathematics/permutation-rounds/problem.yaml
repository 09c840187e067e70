version: 1
title: Permutation Rounds
ref: cses-3398
judge: CSES
url: https://cses.fi/problemset/task/3398
difficulty: 3
technique: least common multiple of the cycle lengths
tags: [permutations, cycles, number-theory, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, one-cycle, identity, all-lengths, prime-lengths, many-cycles]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-all-lengths: {size: 40, shape: all-lengths}
  small-many-cycles: {size: 40, shape: many-cycles}
  max-all-lengths: {size: 200000, shape: all-lengths}
  max-identity: {size: 200000, shape: identity}
  max-one-cycle: {size: 200000, shape: one-cycle}
  max-prime-cycle: {size: 199999, shape: one-cycle}
  max-prime-lengths: {size: 200000, shape: prime-lengths}
  max-random: {size: 200000}
verdicts:
  approaches/list-of-factors.cpp: AC
  wrong/lcm-of-remainders.cpp: WA
  wrong/lcm-overflows.cpp: WA
  wrong/play-the-rounds.cpp: TLE
invalid: ["0\n\n", "200001\n1\n", "2\n1 1\n", "2\n0 1\n", "2\n1 3\n", "2\n1\n"]
