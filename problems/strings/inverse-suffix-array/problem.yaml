version: 1
title: Inverse Suffix Array
ref: cses-3225
judge: CSES
url: https://cses.fi/problemset/task/3225
difficulty: 4
technique: a new letter only where the tails are out of order
tags: [strings, suffix-array, greedy, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, last-differs, permutation, zigzag, extra-letter]
  small_size: 60
  max_size: 100000
tests:
  few-binary: {size: 60, shape: binary}
  few-permutation: {size: 20, shape: permutation}
  letters-26: {size: 26, shape: zigzag}
  letters-27: {size: 27, shape: zigzag}
  max-extra-letter: {size: 100000, shape: extra-letter}
  max-fibonacci: {size: 100000, shape: fibonacci}
  max-one-letter: {size: 100000, shape: one-letter}
  max-permutation: {size: 100000, shape: permutation}
  max-random: {size: 100000}
verdicts:
  approaches/from-the-top.cpp: AC
  wrong/empty-suffix-last.cpp: WA
  wrong/letter-per-suffix.cpp: WA
  wrong/past-z.cpp: WA
invalid: ["0\n\n", "100001\n1\n", "2\n1 1\n", "2\n0 1\n", "2\n1 3\n", "2\n1\n"]
