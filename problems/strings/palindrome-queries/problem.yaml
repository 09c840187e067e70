version: 1
title: Palindrome Queries
ref: cses-2420
judge: CSES
url: https://cses.fi/problemset/task/2420
difficulty: 4
technique: polynomial hashes in Fenwick trees
tags: [strings, palindromes, hashing, fenwick]
limits: {time: 1, memory: 512}
generator:
  shapes: [binary, equal, nested, palindrome, fibonacci, wrapping, colliding]
  small_size: 60
  max_size: 200000
tests:
  binary: {size: 120}
  nested: {size: 120, shape: nested}
  hash-wrapping: {size: 2048, shape: wrapping}
  hash-colliding: {size: 7200, shape: colliding}
  max-all-equal: {size: 200000, shape: equal}
  max-binary: {size: 200000}
  max-fibonacci: {size: 200000, shape: fibonacci}
  max-palindrome: {size: 200000, shape: palindrome}
verdicts:
  approaches/segment-tree.cpp: AC
  approaches/scan-inwards.cpp: TLE
  wrong/small-modulus.cpp: WA
  wrong/stale-letter.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["0 1\n\n2 1 1\n", "1 0\na\n", "2 1\na\n2 1 1\n", "1 1\nA\n2 1 1\n", "1 1\na\n3 1 1\n", "1 1\na\n1 0 a\n",
  "1 1\na\n1 2 a\n", "1 1\na\n1 1 ab\n", "2 1\nab\n2 2 1\n", "2 1\nab\n2 1 3\n", "1 2\na\n2 1 1\n"]
