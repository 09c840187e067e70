version: 1
title: Substring Distribution
ref: cses-2110
judge: CSES
url: https://cses.fi/problemset/task/2110
difficulty: 4
technique: counting the entries of the LCP array
tags: [strings, suffix-array, prefix-sums]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, first-differs, last-differs, echo, thue-morse, colliding]
  small_size: 40
  max_size: 100000
tests:
  against-wrapping-hash: {size: 2048, shape: thue-morse}
  few-binary: {size: 60, shape: binary}
  few-periodic: {size: 100, shape: periodic}
  few-random: {size: 200}
  max-echo: {size: 100000, shape: echo}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-one-letter: {size: 100000, shape: one-letter}
  max-random: {size: 100000, shape: random}
verdicts:
  approaches/automaton.cpp: AC
  approaches/refine-classes.cpp: TLE
  wrong/exact-share-only.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "aB\n", "a b\n", "a\nb\n", "ab"]
