version: 1
title: Longest Increasing Subsequence
ref: yosupo-longest_increasing_subsequence
judge: Library Checker
url: https://judge.yosupo.jp/problem/longest_increasing_subsequence
difficulty: 3
technique: smallest tail for each length
tags: [sequences, binary-search, dynamic-programming, checker]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, repeats, drifting, rising, extreme, equal, reversed, organ-pipe, colliding]
  small_size: 16
  max_size: 500000
tests:
  random-small: {size: 18}
  random-medium: {size: 2000}
  repeats-small: {size: 18, shape: repeats}
  repeats-medium: {size: 5000, shape: repeats}
  drifting-small: {size: 18, shape: drifting}
  max-random: {size: 500000}
  max-drifting: {size: 500000, shape: drifting}
  max-rising: {size: 500000, shape: rising}
  extreme-small: {size: 18, shape: extreme}
  equal-medium: {size: 2000, shape: equal}
  reversed-medium: {size: 2000, shape: reversed}
  max-organ-pipe: {size: 500000, shape: organ-pipe}
  max-colliding: {size: 500000, shape: colliding}
verdicts:
  approaches/by-value.cpp: AC
  approaches/quadratic.cpp: TLE
  wrong/allows-equal.cpp: WA
  wrong/hashed-ranks.cpp: TLE
  wrong/prints-the-tails.cpp: WA
invalid:
  - "0\n\n"
  - "500001\n1\n"
  - "1\n-1\n"
  - "1\n1000000001\n"
  - "3\n1 2\n"
  - "1\n1 2\n"
