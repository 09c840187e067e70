version: 1
title: "Stones: One, Three, Four"
ref: boj-9660
judge: BOJ
url: https://www.acmicpc.net/problem/9660
difficulty: 2
technique: period of a subtraction game
tags: [games, periodicity]
limits: {time: 1, memory: 128}
generator:
  shapes: [random, lost]
  small_size: 1000
  max_size: 1000000000000
tests:
  random-medium: {size: 1000000}
  random-max: {size: 1000000000000}
  lost-medium: {size: 1000000, shape: lost}
  lost-max: {size: 1000000000000, shape: lost}
verdicts:
  approaches/doubling.cpp: AC
  wrong/int-overflow.cpp: WA
  wrong/multiples-only.cpp: WA
invalid: ["0\n", "1000000000001\n", "1 2\n", "\n"]
