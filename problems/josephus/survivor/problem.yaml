version: 1
title: Survivor
ref: boj-11025
judge: BOJ
url: https://www.acmicpc.net/problem/11025
difficulty: 2
technique: undoing the removals
tags: [josephus, recurrence, memory]
limits: {time: 1, memory: 16}
generator:
  shapes: [random, short-step, long-step]
  small_size: 300
  max_size: 5000000
tests:
  random-small: {size: 100}
  random-medium: {size: 3000}
  random-max: {size: 5000000}
  short-step-medium: {size: 200000, shape: short-step}
  short-step-max: {size: 5000000, shape: short-step}
  long-step-medium: {size: 2000, shape: long-step}
verdicts:
  approaches/count-back.cpp: AC
  approaches/table.cpp: MLE
  wrong/person-zero.cpp: WA
invalid: ["0 1\n", "5000001 1\n", "7 0\n", "7 8\n", "7\n", "7 3 1\n"]
