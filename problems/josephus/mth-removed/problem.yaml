version: 1
title: Let the Flames Begin
ref: icpc-shenyang-2018-k
judge: Codeforces Gym
url: https://codeforces.com/gym/101955/problem/K
difficulty: 5
technique: recurrence with jumps
tags: [josephus, recurrence, math]
limits: {time: 6, memory: 1024}
generator:
  shapes: [random, short-step, long-step, slowest, huge-step]
  small_size: 100
  max_size: 1000000000000000000
tests:
  random-small: {size: 30}
  random-medium: {size: 2000}
  short-step-small: {size: 100, shape: short-step}
  short-step-max: {size: 1000000000000000000, shape: short-step}
  long-step-small: {size: 100, shape: long-step}
  long-step-max: {size: 1000000000000000000, shape: long-step}
  slowest-max: {size: 1000000000000000000, shape: slowest}
  huge-step-small: {size: 100, shape: huge-step}
verdicts:
  approaches/recurrence.cpp: TLE
  approaches/trace-the-calls.cpp: AC
  wrong/survivor-start.cpp: WA
  wrong/uncapped-jump.cpp: WA
invalid:
  - "0\n"
  - "1001\n1 1 1\n"
  - "1\n0 1 1\n"
  - "1\n1000000000000000001 1 1\n"
  - "1\n5 0 1\n"
  - "1\n5 6 1\n"
  - "1\n5 1 0\n"
  - "1\n5 1 1000000000000000001\n"
  - "2\n2000000 2000000 2000000\n1 1 1\n"
  - "2\n5 1 1\n"
