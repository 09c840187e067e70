version: 1
title: GCD Subsets
ref: cses-3161
judge: CSES
url: https://cses.fi/problemset/task/3161
difficulty: 3
technique: count multiples, then subtract from the top down
tags: [number-theory, divisors, inclusion-exclusion, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, distinct, equal, high, composite]
  small_size: 14
  max_size: 200000
tests:
  small-random: {size: 16}
  small-equal: {size: 12, shape: equal}
  small-composite: {size: 18, shape: composite}
  medium-random: {size: 300}
  max-random: {size: 200000}
  max-distinct: {size: 200000, shape: distinct}
  max-high: {size: 200000, shape: high}
  max-composite: {size: 200000, shape: composite}
verdicts:
  approaches/moebius.cpp: AC
  approaches/count-by-gcd.cpp: TLE
  wrong/negative-remainder.cpp: WA
  wrong/empty-subset.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "1\n0\n", "2\n1 3\n", "2\n1\n"]
