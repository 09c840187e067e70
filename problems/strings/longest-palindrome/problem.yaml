version: 1
title: Longest Palindrome
ref: cses-1111
judge: CSES
url: https://cses.fi/problemset/task/1111
difficulty: 3
technique: Manacher's algorithm
tags: [strings, palindromes, amortisation, checker]
limits: {time: 1, memory: 512}
generator:
  shapes: [nested, random, binary, equal, palindrome, periodic, fibonacci, wrapping, colliding]
  small_size: 60
  max_size: 1000000
tests:
  binary: {size: 200, shape: binary}
  nested: {size: 400}
  hash-wrapping: {size: 8192, shape: wrapping}
  hash-colliding: {size: 7200, shape: colliding}
  max-all-equal: {size: 1000000, shape: equal}
  max-binary: {size: 1000000, shape: binary}
  max-fibonacci: {size: 1000000, shape: fibonacci}
  max-nested: {size: 1000000}
  max-palindrome: {size: 999999, shape: palindrome}
verdicts:
  approaches/hashing.cpp: AC
  approaches/expand-each-centre.cpp: TLE
  wrong/odd-only.cpp: WA
  wrong/small-modulus.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
