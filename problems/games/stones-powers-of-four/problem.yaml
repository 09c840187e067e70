version: 1
title: "Stones: Powers of Four"
ref: boj-9661
judge: BOJ
url: https://www.acmicpc.net/problem/9661
difficulty: 2
technique: moves modulo a small number
tags: [games, periodicity, invariant]
limits: {time: 1, memory: 128}
generator:
  shapes: [random, lost, near-power]
  small_size: 1000
  max_size: 1000000000000
tests:
  random-max: {size: 1000000000000}
  lost-medium: {size: 1000000, shape: lost}
  lost-max: {size: 1000000000000, shape: lost}
  near-power-medium: {size: 1000000, shape: near-power}
  near-power-max: {size: 1000000000000, shape: near-power}
verdicts:
  approaches/guess-period.cpp: AC
  wrong/greedy.cpp: WA
  wrong/int-overflow.cpp: WA
invalid: ["0\n", "1000000000001\n", "1 2\n", "\n"]
