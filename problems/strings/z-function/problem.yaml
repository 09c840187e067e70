version: 1
title: Z Algorithm
ref: yosupo-zalgorithm
judge: Library Checker
url: https://judge.yosupo.jp/problem/zalgorithm
difficulty: 3
technique: Z-function
tags: [strings, matching, amortisation]
limits: {time: 5, memory: 256}
generator:
  shapes: [binary, one-letter, periodic, fibonacci, thue-morse, prefixes, broken-period, colliding]
  small_size: 200
  max_size: 500000
tests:
  binary-small: {size: 200}
  fibonacci-max: {size: 500000, shape: fibonacci}
  one-letter-max: {size: 500000, shape: one-letter}
  periodic-small: {size: 300, shape: periodic}
  prefixes-max: {size: 500000, shape: prefixes}
  prefixes-small: {size: 300, shape: prefixes}
  thue-morse-medium: {size: 8192, shape: thue-morse}
  broken-period-medium: {size: 3000, shape: broken-period}
  colliding-large: {size: 50000, shape: colliding}
verdicts:
  approaches/hashing.cpp: AC
  approaches/match-afresh.cpp: TLE
  wrong/small-modulus.cpp: WA
  wrong/unclamped.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
