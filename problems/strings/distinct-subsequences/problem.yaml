version: 1
title: Distinct Subsequences
ref: cses-1149
judge: CSES
url: https://cses.fi/problemset/task/1149
difficulty: 3
technique: counting by the last letter
tags: [strings, dynamic-programming, combinatorics]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, binary, equal, ruler, alphabets]
  small_size: 12
  max_size: 500000
tests:
  binary: {size: 14, shape: binary}
  random: {size: 100}
  max-alphabets: {size: 500000, shape: alphabets}
  max-binary: {size: 500000, shape: binary}
  max-equal: {size: 500000, shape: equal}
  max-random: {size: 500000}
  max-ruler: {size: 500000, shape: ruler}
verdicts:
  approaches/leftmost-match.cpp: AC
  wrong/minus-one.cpp: WA
  wrong/negative-remainder.cpp: WA
  wrong/runs-only.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
