version: 1
title: All Palindromes
ref: cses-3138
judge: CSES
url: https://cses.fi/problemset/task/3138
difficulty: 3
technique: Manacher's algorithm and a moving centre
tags: [strings, palindromes, two-pointers]
limits: {time: 1, memory: 512}
generator:
  shapes: [nested, random, binary, equal, palindrome, periodic, fibonacci, wrapping, colliding, wrapping-suffix, colliding-suffix]
  small_size: 60
  max_size: 200000
tests:
  binary: {size: 200, shape: binary}
  nested: {size: 400}
  hash-wrapping: {size: 8192, shape: wrapping}
  hash-wrapping-suffix: {size: 4200, shape: wrapping-suffix}
  hash-colliding: {size: 7200, shape: colliding}
  hash-colliding-suffix: {size: 4200, shape: colliding-suffix}
  max-all-equal: {size: 200000, shape: equal}
  max-fibonacci: {size: 200000, shape: fibonacci}
  max-nested: {size: 200000}
  max-palindrome: {size: 200000, shape: palindrome}
verdicts:
  approaches/palindromic-tree.cpp: AC
  approaches/expand-each-centre.cpp: TLE
  wrong/maximal-only.cpp: WA
  wrong/small-modulus.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "abA\n", "a1\n", "a b\n", "a\nb\n", "ab"]
