version: 1
title: SOS Bit Problem
ref: cses-1654
judge: CSES
url: https://cses.fi/problemset/task/1654
difficulty: 3
technique: sums over subsets and supersets
tags: [bits, bitmasks, dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, few-bits, many-bits]
  small_size: 30
  max_size: 200000
tests:
  small-dense: {size: 15, shape: dense}
  small-few-bits: {size: 25, shape: few-bits}
  small-many-bits: {size: 25, shape: many-bits}
  small-extreme: {size: 10, shape: extreme}
  max-random: {size: 200000}
  max-few-bits: {size: 200000, shape: few-bits}
  max-many-bits: {size: 200000, shape: many-bits}
  max-equal: {size: 200000, shape: equal}
verdicts:
  approaches/two-halves.cpp: AC
  approaches/list-submasks.cpp: TLE
  wrong/mask-outside.cpp: WA
  wrong/short-table.cpp: WA
  wrong/ignores-copies.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n0\n", "1\n1000001\n"]
