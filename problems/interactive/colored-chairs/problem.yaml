version: 1
title: Colored Chairs
ref: cses-3273
judge: CSES
url: https://cses.fi/problemset/task/3273
difficulty: 2
technique: binary search on parity
tags: [binary-search, parity, invariant, interactive]
# An input is n, and then the colours or "adaptive". Only n is sent to the contestant. The answer
# files are empty.
limits: {time: 1, memory: 512}
generator:
  shapes: [one-pair, few-pairs, random, adaptive]
  small_size: 200
  max_size: 199999
tests:
  small-one-pair: {size: 19}
  small-random: {size: 15, shape: random}
  small-adaptive: {size: 17, shape: adaptive}
  power-adaptive: {size: 131073, shape: adaptive}
  max-adaptive: {size: 199999, shape: adaptive}
  max-one-pair: {size: 199999}
  max-few-pairs: {size: 199999, shape: few-pairs}
verdicts:
  wrong/asks-in-pairs.cpp: WA
  wrong/no-wrap.cpp: WA
invalid: ["1\nR\n", "4\nRBRB\n", "200001\nadaptive\n", "3\nRB\n", "3\nRBG\n"]
