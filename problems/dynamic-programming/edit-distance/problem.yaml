version: 1
title: Edit Distance
ref: cses-1639
judge: CSES
url: https://cses.fi/problemset/task/1639
difficulty: 2
technique: a table over pairs of prefixes
tags: [dynamic-programming, strings]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, two-letters, edited, rotated, disjoint, lopsided]
  small_size: 5
  max_size: 5000
tests:
  small-two-letters: {size: 5, shape: two-letters}
  medium-edited: {size: 30, shape: edited}
  medium-lopsided: {size: 200, shape: lopsided}
  max-random: {size: 5000}
  max-two-letters: {size: 5000, shape: two-letters}
  max-edited: {size: 5000, shape: edited}
  max-rotated: {size: 5000, shape: rotated}
  max-disjoint: {size: 5000, shape: disjoint}
verdicts:
  approaches/furthest-reach.cpp: AC
  wrong/free-start.cpp: WA
  wrong/longer-minus-common.cpp: WA
invalid: ["A\n", "\nA\n", "A\n\n", "a\nA\n", "A\nA1\n", "A B\n"]
