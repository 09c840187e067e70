version: 1
title: Company Queries II
ref: cses-1688
judge: CSES
url: https://cses.fi/problemset/task/1688
difficulty: 3
technique: lowest common ancestor by binary lifting
tags: [trees, binary-lifting, queries]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, mixed, deep, fork, binary, lopsided, caterpillar]
  small_size: 40
  max_size: 200000
tests:
  single: {size: 1}
  small-random: {size: 30}
  small-deep: {size: 120, shape: deep}
  small-fork: {size: 40, shape: fork}
  small-lopsided: {size: 25, shape: lopsided}
  max-random: {size: 200000}
  max-fork: {size: 200000, shape: fork}
  max-lopsided: {size: 200000, shape: lopsided}
  max-caterpillar: {size: 200000, shape: caterpillar}
verdicts:
  approaches/range-minimum.cpp: AC
  approaches/climb.cpp: TLE
  wrong/short-jumps-first.cpp: WA
  wrong/no-early-answer.cpp: WA
invalid: ["0 1\n\n1 1\n", "200001 1\n1\n1 1\n", "1 0\n\n", "1 200001\n\n1 1\n", "3 1\n3 1\n1 1\n", "2 1\n2\n1 1\n", "2 1\n1\n0 1\n", "2 1\n1\n1 3\n", "2 2\n1\n1 2\n"]
