version: 1
title: Palindrome Reorder
ref: cses-1755
judge: CSES
url: https://cses.fi/problemset/task/1755
difficulty: 1
technique: count each letter
tags: [strings, palindromes, parity, construction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, solvable, few-letters, near-miss, equal]
  small_size: 8
  max_size: 1000000
tests:
  small-solvable-even: {size: 60, shape: solvable}
  small-solvable-odd: {size: 9, shape: few-letters}
  small-near-miss: {size: 8, shape: near-miss}
  max-equal: {size: 1000000, shape: equal}
  max-near-miss: {size: 1000000, shape: near-miss}
  max-solvable-even: {size: 1000000, shape: solvable}
  max-solvable-odd: {size: 999999, shape: solvable}
verdicts:
  approaches/pair-off.cpp: AC
  approaches/wrap-around.cpp: TLE
  wrong/drops-odd-copies.cpp: WA
invalid: ["\n", "aba\n", "A1A\n", "AB BA\n"]
