version: 1
title: Maximum Xor Subarray
ref: cses-1655
judge: CSES
url: https://cses.fi/problemset/task/1655
difficulty: 3
technique: prefix xors in a binary trie
tags: [bits, trie, prefix-sums, greedy]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, wide, dense, equal, extreme, few-bits, low-rank, late-rank, sparse-prefixes]
  small_size: 40
  max_size: 200000
tests:
  small-random: {size: 12}
  small-wide: {size: 30, shape: wide}
  small-low-rank: {size: 20, shape: low-rank}
  small-extreme: {size: 9, shape: extreme}
  max-random: {size: 200000}
  max-late-rank: {size: 200000, shape: late-rank}
  max-sparse-prefixes: {size: 200000, shape: sparse-prefixes}
verdicts:
  approaches/split-by-bits.cpp: AC
  approaches/all-pairs.cpp: TLE
  wrong/no-empty-prefix.cpp: WA
  wrong/kadane.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "1\n-1\n", "1\n1000000001\n"]
