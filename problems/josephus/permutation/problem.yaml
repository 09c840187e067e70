version: 1
title: Josephus Permutation
ref: boj-1158
judge: BOJ
url: https://www.acmicpc.net/problem/1158
difficulty: 1
technique: simulation by index
tags: [josephus, simulation]
limits: {time: 2, memory: 256}
generator:
  shapes: [random, short-step, long-step]
  small_size: 200
  max_size: 5000
tests:
  random-1: {size: 30}
  random-2: {size: 300}
  short-step-small: {size: 100, shape: short-step}
  short-step-max: {size: 5000, shape: short-step}
  long-step-small: {size: 100, shape: long-step}
  long-step-max: {size: 5000, shape: long-step}
verdicts:
  wrong/first-and-last.cpp: WA
  wrong/single-wrap.cpp: WA
invalid: ["0 1\n", "5001 1\n", "7 0\n", "7 8\n", "7\n", "7 3 1\n"]
