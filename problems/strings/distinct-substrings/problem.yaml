version: 1
title: Distinct Substrings
ref: cses-2105
judge: CSES
url: https://cses.fi/problemset/task/2105
difficulty: 4
technique: common prefixes of neighbouring suffixes
tags: [strings, suffix-array]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, first-differs, last-differs, echo, thue-morse, colliding]
  small_size: 40
  max_size: 100000
tests:
  against-wrapping-hash: {size: 4096, shape: thue-morse}
  colliding-copies: {size: 50000, shape: colliding}
  few-binary: {size: 60, shape: binary}
  few-periodic: {size: 100, shape: periodic}
  few-random: {size: 200}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-first-differs: {size: 100000, shape: first-differs}
  max-one-letter: {size: 100000, shape: one-letter}
  max-random: {size: 100000, shape: random}
verdicts:
  approaches/automaton.cpp: AC
  approaches/compare-from-scratch.cpp: TLE
  wrong/int-total.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "aB\n", "a b\n", "a\nb\n", "ab"]
