version: 1
title: String Transform
ref: cses-1113
judge: CSES
url: https://cses.fi/problemset/task/1113
difficulty: 4
technique: inverting the Burrows-Wheeler transform
tags: [strings, sorting, permutations]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, first-differs, last-differs, echo, thue-morse]
  small_size: 40
  max_size: 1000000
tests:
  few-binary: {size: 60, shape: binary}
  few-periodic: {size: 100, shape: periodic}
  few-random: {size: 200}
  max-binary: {size: 1000000, shape: binary}
  max-fibonacci: {size: 1000000, shape: fibonacci}
  max-one-letter: {size: 1000000, shape: one-letter}
  max-random: {size: 1000000}
verdicts:
  approaches/forwards.cpp: AC
  approaches/count-each-time.cpp: TLE
  wrong/unstable-sort.cpp: WA
invalid: ["#\n", "ab\n", "a##\n", "A#\n", "#a\n", "a#b\n", "ba#\n", "a#"]
