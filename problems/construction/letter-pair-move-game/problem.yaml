version: 1
title: Letter Pair Move Game
ref: cses-2427
judge: CSES
url: https://cses.fi/problemset/task/2427
difficulty: 4
technique: place one letter at a time, and search short rows
tags: [construction, breadth-first-search, strings, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, backwards, alternating, last-box]
  small_size: 6
  max_size: 100
tests:
  small-random: {size: 6}
  small-alternating: {size: 5, shape: alternating}
  medium-random: {size: 15}
  max-random: {size: 100}
  max-backwards: {size: 100, shape: backwards}
  max-alternating: {size: 100, shape: alternating}
  max-last-box: {size: 100, shape: last-box}
verdicts:
  approaches/both-ends.cpp: AC
  wrong/gives-up.cpp: WA
  wrong/slides-the-gap.cpp: WA
invalid: ["0\n\n", "101\n..\n", "2\n.AB.\n", "2\nAA..\n", "2\nABAB\n", "2\nA...\n", "2\nAC..\n", "2\nA..\n"]
