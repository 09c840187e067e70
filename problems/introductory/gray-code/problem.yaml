version: 1
title: Gray Code
ref: cses-2205
judge: CSES
url: https://cses.fi/problemset/task/2205
difficulty: 2
technique: reflect the shorter list
tags: [construction, bits, induction, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest]
  small_size: 8
  max_size: 16
tests:
  small-five: {size: 5, shape: largest}
  small-eight: {size: 8, shape: largest}
  max-fifteen: {size: 15, shape: largest}
  max-sixteen: {size: 16, shape: largest}
verdicts:
  approaches/xor-formula.cpp: AC
  wrong/copy-without-mirror.cpp: WA
  wrong/positions-in-turn.cpp: WA
invalid: ["0\n", "17\n", "2 2\n"]
