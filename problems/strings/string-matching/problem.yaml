version: 1
title: String Matching
ref: cses-1753
judge: CSES
url: https://cses.fi/problemset/task/1753
difficulty: 3
technique: prefix function (Knuth-Morris-Pratt)
tags: [strings, prefix-function, amortisation]
limits: {time: 1, memory: 512}
generator:
  shapes: [binary, nested, fibonacci, equal, broken-period, whole, unrelated, near-miss, wrapping, colliding]
  small_size: 80
  max_size: 1000000
tests:
  binary: {size: 200}
  nested: {size: 500, shape: nested}
  hash-wrapping: {size: 8192, shape: wrapping}
  hash-colliding: {size: 25000, shape: colliding}
  max-all-equal: {size: 1000000, shape: equal}
  max-broken-period: {size: 1000000, shape: broken-period}
  max-fibonacci: {size: 1000000, shape: fibonacci}
  max-near-miss: {size: 1000000, shape: near-miss}
  max-whole: {size: 1000000, shape: whole}
verdicts:
  approaches/hashing.cpp: AC
  approaches/repeated-find.cpp: TLE
  wrong/restarts-from-nothing.cpp: WA
  wrong/small-modulus.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["a\n", "\na\n", "a\n\n", "A\na\n", "a\na1\n", "a a\n", "a\na\na\n"]
