version: 1
title: Sum of Four Values
ref: cses-1642
judge: CSES
url: https://cses.fi/problemset/task/1642
difficulty: 3
technique: meet in the middle on pair sums
tags: [hashing, search, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, equal, extreme, one-answer, needs-a-repeat, colliding]
  small_size: 25
  max_size: 1000
tests:
  small-dense: {size: 10, shape: dense}
  small-one-answer: {size: 20, shape: one-answer}
  small-needs-a-repeat: {size: 12, shape: needs-a-repeat}
  max-one-answer: {size: 1000, shape: one-answer}
  max-needs-a-repeat: {size: 1000, shape: needs-a-repeat}
  max-colliding: {size: 1000, shape: colliding}
  max-equal: {size: 1000, shape: equal}
verdicts:
  approaches/sorted-pairs.cpp: AC
  approaches/default-hash.cpp: TLE
  wrong/pairs-overlap.cpp: WA
invalid: ["0 4\n\n", "1001 4\n1\n", "1 0\n1\n", "1 1000000001\n1\n", "1 4\n0\n", "1 4\n1000000001\n", "2 4\n1\n"]
