version: 1
title: Candy Lottery
ref: cses-1727
judge: CSES
url: https://cses.fi/problemset/task/1727
difficulty: 3
technique: a sum of tail probabilities
tags: [probability, math]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, largest, lopsided]
  small_size: 6
  max_size: 100
tests:
  max-lopsided: {size: 6, shape: lopsided}
  max-random: {size: 100}
  max-largest: {size: 100, shape: largest}
verdicts:
  approaches/exact.cpp: AC
  wrong/plain-double.cpp: WA
  wrong/plain-long-double.cpp: WA
  wrong/ties-up.cpp: WA
invalid: ["0 1\n", "1 0\n", "101 1\n", "1 101\n", "1\n"]
