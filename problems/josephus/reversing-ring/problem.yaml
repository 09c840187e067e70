version: 1
title: Reversing Ring
ref: boj-20301
judge: BOJ
url: https://www.acmicpc.net/problem/20301
difficulty: 2
technique: simulation by index
tags: [josephus, simulation]
limits: {time: 1, memory: 1024}
generator:
  shapes: [random, many-turns, long-step]
  small_size: 200
  max_size: 5000
tests:
  random-1: {size: 30}
  random-2: {size: 300}
  many-turns-small: {size: 100, shape: many-turns}
  many-turns-max: {size: 5000, shape: many-turns}
  long-step-small: {size: 100, shape: long-step}
  long-step-max: {size: 5000, shape: long-step}
verdicts:
  wrong/turns-once.cpp: WA
invalid: ["0 1 1\n", "5001 1 1\n", "7 0 1\n", "7 8 1\n", "7 1 0\n", "7 1 8\n", "7 3\n"]
