version: 1
title: Twice
ref: example-twice
judge: Programmers
url: https://judge.example/problems/twice
difficulty: 1
technique: multiplication
tags: [math]
limits: {time: 5, memory: 256}
signature: int solution(int n)
generator: {small_size: 100, max_size: 1000}
tests:
  random: {size: 1000}
verdicts:
  wrong/square.cpp: WA
invalid: ["0\n"]
