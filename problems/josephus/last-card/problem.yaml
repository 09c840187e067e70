version: 1
title: Last Card
ref: boj-2164
judge: BOJ
url: https://www.acmicpc.net/problem/2164
difficulty: 1
technique: reduction to a power of two
tags: [josephus, bits, queue]
limits: {time: 2, memory: 128}
generator:
  shapes: [random, near-power, largest]
  small_size: 300
  max_size: 500000
tests:
  random-small: {size: 100}
  random-medium: {size: 10000}
  random-max: {size: 500000}
  near-power-medium: {size: 5000, shape: near-power}
verdicts:
  approaches/erase-front.cpp: TLE
  wrong/card-zero.cpp: WA
invalid: ["0\n", "500001\n", "6 1\n", ""]
