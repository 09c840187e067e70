version: 1
title: Empty String
ref: cses-1080
judge: CSES
url: https://cses.fi/problemset/task/1080
difficulty: 4
technique: intervals, interleaved by a binomial coefficient
tags: [dynamic-programming, intervals, combinatorics, strings]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, nested, one-letter, two-letters]
  small_size: 12
  max_size: 500
tests:
  small-nested: {size: 12, shape: nested}
  small-one-letter: {size: 12, shape: one-letter}
  medium-two-letters: {size: 60, shape: two-letters}
  max-nested: {size: 500, shape: nested}
  max-one-letter: {size: 500, shape: one-letter}
  max-two-letters: {size: 500, shape: two-letters}
  max-odd: {size: 499, shape: one-letter}
  max-random: {size: 500}
verdicts:
  approaches/hook-lengths.cpp: AC
  wrong/ignores-order.cpp: WA
  wrong/late-remainder.cpp: WA
invalid: ["\n", "aA\n", "a a\n", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n"]
