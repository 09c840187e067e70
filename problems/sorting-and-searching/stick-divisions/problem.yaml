version: 1
title: Stick Divisions
ref: cses-1161
judge: CSES
url: https://cses.fi/problemset/task/1161
difficulty: 3
technique: Huffman's algorithm
tags: [greedy, heap]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, longest, equal, skewed, fibonacci]
  small_size: 10
  max_size: 200000
tests:
  small-random: {size: 9}
  small-longest: {size: 11, shape: longest}
  small-skewed: {size: 10, shape: skewed}
  medium-fibonacci: {size: 40, shape: fibonacci}
  max-longest: {size: 200000, shape: longest}
  max-equal: {size: 200000, shape: equal}
  max-skewed: {size: 200000, shape: skewed}
verdicts:
  approaches/two-queues.cpp: AC
  approaches/scan-for-shortest.cpp: TLE
  wrong/longest-first.cpp: WA
  wrong/int-total.cpp: WA
invalid: ["0 1\n0\n", "1 0\n\n", "1000000001 2\n1000000000 1\n", "3 2\n3 0\n", "3 2\n1 1\n", "3 2\n2 2\n"]
