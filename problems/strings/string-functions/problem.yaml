version: 1
title: String Functions
ref: cses-2107
judge: CSES
url: https://cses.fi/problemset/task/2107
difficulty: 3
technique: Z-function and prefix function
tags: [strings, z-function, prefix-function, amortisation]
limits: {time: 1, memory: 512}
generator:
  shapes: [nested, random, binary, equal, periodic, broken-period, middle-differs, fibonacci, wrapping, colliding]
  small_size: 80
  max_size: 1000000
tests:
  binary: {size: 200, shape: binary}
  nested: {size: 300}
  hash-wrapping: {size: 8192, shape: wrapping}
  hash-colliding: {size: 90000, shape: colliding}
  max-all-equal: {size: 1000000, shape: equal}
  max-fibonacci: {size: 1000000, shape: fibonacci}
  max-nested: {size: 1000000}
verdicts:
  approaches/pi-from-z.cpp: AC
  approaches/match-afresh.cpp: TLE
  wrong/first-is-n.cpp: WA
  wrong/one-fallback.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
