version: 1
title: Finding Periods
ref: cses-1733
judge: CSES
url: https://cses.fi/problemset/task/1733
difficulty: 3
technique: periods from the Z-function
tags: [strings, periodicity, z-function]
limits: {time: 1, memory: 512}
generator:
  shapes: [nested, random, binary, equal, periodic, broken-period, middle-differs, fibonacci, wrapping, colliding]
  small_size: 80
  max_size: 1000000
tests:
  nested: {size: 300}
  periodic: {size: 100, shape: periodic}
  hash-wrapping: {size: 2048, shape: wrapping}
  hash-colliding: {size: 700000, shape: colliding}
  max-all-equal: {size: 1000000, shape: equal}
  max-fibonacci: {size: 1000000, shape: fibonacci}
  max-broken-period: {size: 1000000, shape: broken-period}
  max-nested: {size: 1000000}
verdicts:
  approaches/borders.cpp: AC
  approaches/check-each-shift.cpp: TLE
  wrong/multiples-of-the-shortest.cpp: WA
  wrong/small-modulus.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
