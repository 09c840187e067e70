version: 1
title: Football
ref: poj-3071
judge: POJ
url: http://poj.org/problem?id=3071
difficulty: 3
technique: probabilities round by round
tags: [brackets, probability, dynamic-programming]
limits: {time: 1, memory: 64}
generator:
  shapes: [random, mixed, strengths, certain]
  small_size: 15
  max_size: 128
tests:
  random-4: {size: 4}
  random-16: {size: 16}
  random-128: {size: 128}
  mixed-15: {size: 15, shape: mixed}
  mixed-128: {size: 128, shape: mixed}
  strengths-16: {size: 16, shape: strengths}
  strengths-64: {size: 64, shape: strengths}
  certain-32: {size: 32, shape: certain}
  strengths-128: {size: 128, shape: strengths}
verdicts:
  approaches/merge-halves.cpp: AC
  wrong/favourites-advance.cpp: WA
  wrong/in-place.cpp: WA
invalid:
  - "-1\n"
  - "0\n0.0\n-1\n"
  - "8\n0.0\n-1\n"
  - "1\n0.0 0.6\n0.4 0.0\n"
  - "1\n0.0 1.1\n-0.1 0.0\n-1\n"
  - "1\n0.0 0.6\n0.5 0.0\n-1\n"
  - "1\n0.1 0.6\n0.4 0.0\n-1\n"
  - "1\n0 1\n0 0\n-1\n"
  - "1\n0.0 0.6000001\n0.3999999 0.0\n-1\n"
  - "1\n0.0 0.504999\n0.495001 0.0\n-1\n"
  - "1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n\
    1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n\
    1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n\
    1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n\
    1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n\
    1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n\
    1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n1\n0.0 1.0\n0.0 0.0\n-1\n"
