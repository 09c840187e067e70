version: 1
title: Movie Festival II
ref: cses-1632
judge: CSES
url: https://cses.fi/problemset/task/1632
difficulty: 3
technique: greedy by earliest end, with the best-fitting member
tags: [sorting, greedy, intervals, ordered-set]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, short, extreme, equal, touching, nested, staircase, small-club]
  small_size: 9
  max_size: 200000
tests:
  small-dense: {size: 9, shape: dense}
  small-random: {size: 40, shape: random}
  small-small-club: {size: 30, shape: small-club}
  max-random: {size: 200000, shape: random}
  max-dense: {size: 200000, shape: dense}
  max-small-club: {size: 200000, shape: small-club}
  max-staircase: {size: 200000, shape: staircase}
verdicts:
  approaches/drop-the-latest.cpp: AC
  approaches/scan-the-members.cpp: TLE
  wrong/longest-idle.cpp: WA
  wrong/one-member-at-a-time.cpp: WA
invalid: ["0 1\n", "200001 1\n1 2\n", "1 0\n1 2\n", "1 2\n1 2\n", "1 1\n0 2\n", "1 1\n1 1000000001\n", "1 1\n2 2\n", "2 1\n1 2\n"]
