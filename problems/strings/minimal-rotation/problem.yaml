version: 1
title: Minimal Rotation
ref: cses-1110
judge: CSES
url: https://cses.fi/problemset/task/1110
difficulty: 4
technique: two competing starts
tags: [strings, two-pointers, amortisation]
limits: {time: 1, memory: 512}
generator:
  shapes: [binary, random, nested, fibonacci, equal, copies, high-last, low-last, wrapping, colliding]
  small_size: 60
  max_size: 1000000
tests:
  binary: {size: 200}
  nested: {size: 500, shape: nested}
  hash-wrapping: {size: 4200, shape: wrapping}
  hash-colliding: {size: 52000, shape: colliding}
  max-all-equal: {size: 1000000, shape: equal}
  max-fibonacci: {size: 1000000, shape: fibonacci}
  max-high-last: {size: 1000000, shape: high-last}
  max-low-last: {size: 1000000, shape: low-last}
  max-random: {size: 1000000, shape: random}
verdicts:
  approaches/lyndon-factors.cpp: AC
  approaches/compare-with-the-best.cpp: TLE
  wrong/small-modulus.cpp: WA
  wrong/smallest-suffix.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
