version: 1
title: Creating Strings
ref: cses-1622
judge: CSES
url: https://cses.fi/problemset/task/1622
difficulty: 1
technique: step to the next permutation
tags: [search, strings, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, few-letters, distinct]
  small_size: 6
  max_size: 8
tests:
  small-distinct: {size: 4, shape: distinct}
  small-few-letters: {size: 6, shape: few-letters}
  max-distinct: {size: 8, shape: distinct}
  max-few-letters: {size: 8, shape: few-letters}
  max-random: {size: 8}
verdicts:
  approaches/letter-by-letter.cpp: AC
  wrong/starts-unsorted.cpp: WA
  wrong/repeats-strings.cpp: WA
invalid: ["\n", "abcdefghi\n", "Ab\n", "a b\n"]
