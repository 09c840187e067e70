version: 1
title: Substring Order II
ref: cses-2109
judge: CSES
url: https://cses.fi/problemset/task/2109
difficulty: 5
technique: narrowing a range of the suffix array
tags: [strings, suffix-array, binary-search, prefix-sums]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, first-differs, last-differs, echo, thue-morse, colliding, last, late-turn]
  small_size: 40
  max_size: 100000
tests:
  against-wrapping-hash: {size: 2048, shape: thue-morse}
  few-binary: {size: 60, shape: binary}
  few-periodic: {size: 100, shape: periodic}
  few-random: {size: 200}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-last: {size: 100000, shape: last}
  max-late-turn: {size: 100000, shape: late-turn}
  max-one-letter: {size: 100000, shape: one-letter}
  max-random: {size: 100000, shape: random}
verdicts:
  approaches/automaton.cpp: AC
  approaches/filter-starts.cpp: TLE
  wrong/int-product.cpp: WA
  wrong/suffix-by-suffix.cpp: WA
invalid: ["\n1\n", "a\n0\n", "a\n2\n", "aa\n4\n", "A\n1\n", "a 1\n"]
