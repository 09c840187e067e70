version: 1
title: Repeating Substring
ref: cses-2106
judge: CSES
url: https://cses.fi/problemset/task/2106
difficulty: 4
technique: the largest entry of the LCP array
tags: [strings, suffix-array, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, first-differs, last-differs, echo, thue-morse, colliding]
  small_size: 40
  max_size: 100000
tests:
  hole-4: {size: 6467, shape: periodic, seed: 87777483}
  against-wrapping-hash: {size: 4096, shape: thue-morse}
  few-binary: {size: 60, shape: binary}
  few-periodic: {size: 100, shape: periodic}
  few-random: {size: 200}
  max-echo: {size: 100000, shape: echo}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-one-letter: {size: 100000, shape: one-letter}
  max-random: {size: 100000, shape: random}
verdicts:
  approaches/automaton.cpp: AC
  approaches/every-shift.cpp: TLE
  wrong/small-modulus.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "aB\n", "a b\n", "a\nb\n", "ab"]
