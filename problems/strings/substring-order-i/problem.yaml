version: 1
title: Substring Order I
ref: cses-2108
judge: CSES
url: https://cses.fi/problemset/task/2108
difficulty: 4
technique: skipping whole suffixes in sorted order
tags: [strings, suffix-array]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, first-differs, last-differs, echo, thue-morse, colliding, last, late-turn]
  small_size: 40
  max_size: 100000
tests:
  hole-5: {size: 16945, shape: fibonacci, seed: 1301542456}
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
  approaches/one-by-one.cpp: TLE
  wrong/int-rank.cpp: WA
  wrong/shared-with-next.cpp: WA
invalid: ["\n1\n", "a\n0\n", "a\n2\n", "aa\n3\n", "abaa\n9\n", "A\n1\n", "a 1\n"]
