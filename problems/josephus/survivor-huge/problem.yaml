version: 1
title: Survivor of a Huge Ring
ref: boj-1179
judge: BOJ
url: https://www.acmicpc.net/problem/1179
difficulty: 4
technique: batching the steps of a recurrence
tags: [josephus, recurrence, math]
limits: {time: 2, memory: 128}
generator:
  shapes: [random, any-magnitude, largest]
  small_size: 300
  max_size: 1000000000000000
tests:
  random-small: {size: 200}
  random-medium: {size: 100000}
  random-max: {size: 1000000000000000}
  scale-1: {size: 1000000000000, shape: any-magnitude}
  scale-2: {size: 1000000000000000, shape: any-magnitude}
  largest: {size: 1000000000000000, shape: largest}
verdicts:
  approaches/count-back.cpp: AC
  approaches/recurrence.cpp: TLE
  wrong/float-ceiling.cpp: WA
invalid: ["0 1\n", "1000000000000001 1\n", "7 0\n", "100 91\n", "7\n", "7 3 1\n"]
