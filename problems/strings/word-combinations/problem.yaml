version: 1
title: Word Combinations
ref: cses-1731
judge: CSES
url: https://cses.fi/problemset/task/1731
difficulty: 3
technique: dynamic programming along a trie
tags: [strings, trie, dynamic-programming]
limits: {time: 1, memory: 512}
generator:
  shapes: [binary, fibonacci, periodic, equal, many-words, longest-words, wrapping, colliding]
  small_size: 16
  max_size: 5000
tests:
  hole-3: {size: 5000, shape: periodic, seed: 1819850095}
  binary: {size: 100}
  equal: {size: 16, shape: equal}
  hash-wrapping: {size: 1024, shape: wrapping}
  hash-colliding: {size: 480, shape: colliding}
  max-all-equal: {size: 5000, shape: equal}
  max-fibonacci: {size: 5000, shape: fibonacci}
  max-longest-words: {size: 5000, shape: longest-words}
  max-many-words: {size: 5000, shape: many-words}
verdicts:
  approaches/hashes-by-length.cpp: AC
  approaches/set-of-strings.cpp: TLE
  wrong/small-modulus.cpp: WA
  wrong/stops-at-the-first-word.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n1\na\n", "a\n0\n", "a\n100001\na\n", "a\n2\na\n", "a\n2\nb\nb\n", "a\n1\n\n", "A\n1\na\n", "a\n1\nA\n"]
