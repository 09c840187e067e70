version: 1
title: Sum of Three Values
ref: cses-1641
judge: CSES
url: https://cses.fi/problemset/task/1641
difficulty: 2
technique: fix one value, and two pointers for the rest
tags: [sorting, two-pointers, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, one-answer, needs-a-repeat, colliding]
  small_size: 30
  max_size: 5000
tests:
  small-dense: {size: 10, shape: dense}
  small-one-answer: {size: 20, shape: one-answer}
  small-needs-a-repeat: {size: 12, shape: needs-a-repeat}
  max-one-answer: {size: 5000, shape: one-answer}
  max-needs-a-repeat: {size: 5000, shape: needs-a-repeat}
  max-colliding: {size: 5000, shape: colliding}
  max-equal: {size: 5000, shape: equal}
verdicts:
  approaches/every-triple.cpp: TLE
  approaches/fix-the-middle.cpp: AC
  wrong/reuses-the-first.cpp: WA
invalid: ["0 3\n\n", "5001 3\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 3\n0\n", "1 3\n1000000001\n", "2 3\n1\n"]
