version: 1
title: Hidden Integer
ref: cses-3112
judge: CSES
url: https://cses.fi/problemset/task/3112
difficulty: 1
technique: binary search
tags: [binary-search, interactive]
# An input is "low high", the range in which the judge chooses x. The answer files are empty.
limits: {time: 1, memory: 512}
generator:
  shapes: [fixed, top, range]
  small_size: 1000000000
  max_size: 1000000000
tests:
  small-fixed: {size: 30}
  max-fixed: {size: 1000000000}
  max-range: {size: 1000000000, shape: range}
  near-top: {size: 100, shape: top}
verdicts:
  wrong/drops-the-middle.cpp: WA
  wrong/one-question-more.cpp: WA
invalid: ["0 1\n", "1 1000000001\n", "3 2\n", "1\n"]
