version: 1
title: Guess the Number
ref: guess-the-number
judge: Roundtable
difficulty: 2
technique: binary search
tags: [games, interactive]
limits: {time: 5, memory: 256}
generator: {small_size: 100, max_size: 100}
tests:
  random: {size: 100}
verdicts:
  wrong/one-by-one.cpp: WA
invalid: ["101\n"]
