version: 1
title: Suffix Array
ref: yosupo-suffixarray
judge: Library Checker
url: https://judge.yosupo.jp/problem/suffixarray
difficulty: 4
technique: induced sorting
tags: [strings, sorting, suffix-array]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, binary, one-letter, periodic, fibonacci, ruler, zigzag, last-differs, thue-morse, colliding]
  small_size: 200
  max_size: 500000
tests:
  all-equal-max: {size: 500000, shape: one-letter}
  binary-small: {size: 300, shape: binary}
  fibonacci-max: {size: 500000, shape: fibonacci}
  periodic-medium: {size: 2000, shape: periodic}
  random-max: {size: 500000}
  ruler-max: {size: 500000, shape: ruler}
  zigzag-medium: {size: 2000, shape: zigzag}
  last-differs-medium: {size: 2000, shape: last-differs}
  against-wrapping-hash: {size: 8192, shape: thue-morse}
  against-usual-hashes: {size: 50000, shape: colliding}
verdicts:
  approaches/compare-suffixes.cpp: TLE
  approaches/doubling.cpp: AC
  wrong/capped-comparison.cpp: WA
  wrong/rotations.cpp: WA
  wrong/small-modulus.cpp: WA
  wrong/wrapping-hash.cpp: WA
invalid: ["\n", "Banana\n", "banana$\n", "ba na\n", "ba\nna\n", "banana"]
