version: 1
title: Bracket Sequences II
ref: cses-2187
judge: CSES
url: https://cses.fi/problemset/task/2187
difficulty: 3
technique: the reflection principle
tags: [combinatorics, modular-arithmetic]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, extendable, short, complete, dip, any]
  small_size: 16
  max_size: 1000000
tests:
  small-extendable: {size: 16, shape: extendable}
  small-dip: {size: 14, shape: dip}
  small-any: {size: 12, shape: any}
  medium-1: {size: 200, shape: short}
  medium-2: {size: 300, shape: short}
  medium-3: {size: 400, shape: extendable}
  max-short: {size: 1000000, shape: short}
  max-extendable: {size: 1000000, shape: extendable}
  max-complete: {size: 1000000, shape: complete}
  max-dip: {size: 1000000, shape: dip}
  max-odd: {size: 999999}
verdicts:
  approaches/ballot.cpp: AC
  wrong/final-height.cpp: WA
  wrong/negative-choice.cpp: WA
  wrong/negative-remainder.cpp: WA
invalid: ["0\n(\n", "1000001\n(\n", "2\n\n", "2\n(()\n", "2\n[]\n", "4\n( )\n"]
