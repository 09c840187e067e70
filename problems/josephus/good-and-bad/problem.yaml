version: 1
title: Good and Bad
ref: uva-305
judge: UVa
url: https://onlinejudge.org/external/3/305.pdf
difficulty: 3
technique: search with early exit and a cache
tags: [josephus, search, precomputation]
limits: {time: 1, memory: 256}
generator:
  shapes: [random, repeated, rotating]
  small_size: 7
  max_size: 1000
tests:
  random-1: {size: 5}
  random-2: {size: 9}
  random-max: {size: 1000}
  repeated-small: {size: 7, shape: repeated}
  repeated-max: {size: 1000, shape: repeated}
  rotating-max: {size: 1000, shape: rotating}
verdicts:
  approaches/no-cache.cpp: TLE
  approaches/residues.cpp: AC
  wrong/restart-from-first.cpp: WA
invalid: ["0\n", "3\n", "14\n0\n", "3\n14\n0\n", "-1\n0\n", "3 4\n0\n", "3\n0\n4\n"]
