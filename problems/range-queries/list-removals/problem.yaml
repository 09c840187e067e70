version: 1
title: List Removals
ref: cses-1749
judge: CSES
url: https://cses.fi/problemset/task/1749
difficulty: 2
technique: descent in a Fenwick tree
tags: [range-queries, fenwick, binary-search]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, front, back, middle]
  small_size: 40
  max_size: 200000
tests:
  hole-1: {size: 8202, shape: front, seed: 535800806}
  small-random: {size: 12}
  medium-random: {size: 128}
  small-front: {size: 9, shape: front}
  small-back: {size: 16, shape: back}
  small-middle: {size: 17, shape: middle}
  max-random: {size: 200000}
  max-back: {size: 200000, shape: back}
verdicts:
  approaches/chunks.cpp: AC
  approaches/walk.cpp: TLE
  wrong/original-positions.cpp: WA
invalid:
  - "0\n\n\n"
  - "200001\n1\n1\n"
  - "1\n0\n1\n"
  - "1\n1000000001\n1\n"
  - "1\n1\n0\n"
  - "1\n1\n2\n"
  - "2\n1 1\n1 2\n"
  - "2\n1 1\n1\n"
