version: 1
title: Elimination Game
ref: leetcode-390
judge: LeetCode
url: https://leetcode.com/problems/elimination-game/
difficulty: 2
technique: tracking an arithmetic progression
tags: [josephus, math, recursion]
limits: {time: 1, memory: 256}
signature: "class Solution { public: int lastRemaining(int n); };"
generator:
  shapes: [random, near-power, largest]
  small_size: 300
  max_size: 1000000000
tests:
  random-small: {size: 100}
  random-medium: {size: 1000000}
  random-max: {size: 1000000000}
  near-power-medium: {size: 100000, shape: near-power}
verdicts:
  approaches/mirror.cpp: AC
  approaches/whole-row.cpp: [TLE, MLE]
  wrong/ignores-parity.cpp: WA
invalid: ["0\n", "1000000001\n", "9 1\n", ""]
