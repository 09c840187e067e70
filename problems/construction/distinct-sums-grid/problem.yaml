version: 1
title: Distinct Sums Grid
ref: cses-3424
judge: CSES
url: https://cses.fi/problemset/task/3424
difficulty: 4
technique: constant rows, a reversed diagonal and one exchange
tags: [construction, grids, parity, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 5
  max_size: 1000
tests:
  medium-even: {size: 102, shape: largest}
  medium-odd: {size: 101, shape: largest}
  max-odd: {size: 999, shape: largest}
  max: {size: 1000, shape: largest}
verdicts:
  approaches/random-exchanges.cpp: AC
  wrong/no-repair.cpp: WA
  wrong/refuses-four.cpp: WA
invalid: ["0\n", "1001\n", "5 5\n"]
