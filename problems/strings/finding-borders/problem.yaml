version: 1
title: Finding Borders
ref: cses-1732
judge: CSES
url: https://cses.fi/problemset/task/1732
difficulty: 3
technique: the chain of borders in the prefix function
tags: [strings, prefix-function]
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
  max-middle-differs: {size: 1000000, shape: middle-differs}
  max-nested: {size: 1000000}
verdicts:
  approaches/z-function.cpp: AC
  approaches/compare-each-length.cpp: TLE
  wrong/no-overlap.cpp: WA
  wrong/small-modulus.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
