version: 1
title: Substring Reversals
ref: cses-2073
judge: CSES
url: https://cses.fi/problemset/task/2073
difficulty: 4
technique: a short list of pieces, rebuilt now and then; or a treap
tags: [amortisation, data-structures, strings, treap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, long]
  small_size: 30
  max_size: 200000
tests:
  small-random: {size: 12}
  small-mixed: {size: 300, shape: mixed}
  max-random: {size: 200000}
  max-mixed: {size: 200000, shape: mixed}
  max-long: {size: 200000, shape: long}
verdicts:
  approaches/composed-pieces.cpp: AC
  approaches/reverse.cpp: TLE
  approaches/treap.cpp: [AC, TLE]
  wrong/flag-set.cpp: WA
  wrong/prints-without-push.cpp: WA
invalid: ["0 1\n\n1 1\n", "200001 1\nA\n1 1\n", "1 0\nA\n", "1 200001\nA\n1 1\n", "1 1\nAB\n1 1\n", "1 1\na\n1 1\n", "2 1\nAB\n2 1\n", "2 1\nAB\n0 2\n"]
