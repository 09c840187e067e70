version: 1
title: Special Substrings
ref: cses-2186
judge: CSES
url: https://cses.fi/problemset/task/2186
difficulty: 3
technique: equal profiles of prefix counts
tags: [prefix-sums, strings, sorting, hashing, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, thue-morse, blocks, alphabets]
  small_size: 60
  max_size: 200000
tests:
  small-binary: {size: 30, shape: binary}
  small-blocks: {size: 40, shape: blocks}
  small-alphabets: {size: 110, shape: alphabets}
  medium-thue-morse: {size: 2048, shape: thue-morse}
  max-random: {size: 200000}
  max-binary: {size: 200000, shape: binary}
  max-one-letter: {size: 200000, shape: one-letter}
  max-alphabets: {size: 200000, shape: alphabets}
verdicts:
  approaches/random-weights.cpp: AC
  approaches/extend-each-start.cpp: TLE
  wrong/all-26-letters.cpp: WA
  wrong/32-bit-weights.cpp: WA
  wrong/int-count.cpp: WA
invalid: ["\n", "aB\n", "a b\n", "2\nab\n"]
