version: 1
title: Coding Company
ref: cses-1665
judge: CSES
url: https://cses.fi/problemset/task/1665
difficulty: 4
technique: count the open teams in sorted order
tags: [dynamic-programming, combinatorics, sorting]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, dense, extreme, equal, loose]
  small_size: 8
  max_size: 100
tests:
  small-random: {size: 9}
  small-dense: {size: 10, shape: dense}
  small-extreme: {size: 8, shape: extreme}
  small-loose: {size: 7, shape: loose}
  max-random: {size: 100}
  max-equal: {size: 100, shape: equal}
  max-extreme: {size: 100, shape: extreme}
  max-loose: {size: 100, shape: loose}
verdicts:
  approaches/signed-sums.cpp: AC
  wrong/nobody-alone.cpp: WA
  wrong/int-product.cpp: WA
invalid: ["0 0\n\n", "101 0\n1\n", "1 -1\n1\n", "1 5001\n1\n", "1 0\n-1\n", "1 0\n101\n", "2 0\n1\n"]
