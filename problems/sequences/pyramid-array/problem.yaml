version: 1
title: Pyramid Array
ref: cses-1747
judge: CSES
url: https://cses.fi/problemset/task/1747
difficulty: 3
technique: send the smallest element to the nearer end
tags: [greedy, fenwick, sorting, overflow]
limits: {time: 1, memory: 512}
generator:
  shapes: [distinct, sorted, reversed, organ-pipe, zigzag, valley]
  small_size: 7
  max_size: 200000
tests:
  small-distinct: {size: 8, shape: distinct}
  small-reversed: {size: 5, shape: reversed}
  small-organ-pipe: {size: 7, shape: organ-pipe}
  small-valley: {size: 7, shape: valley}
  max-distinct: {size: 200000, shape: distinct}
  max-valley: {size: 200000, shape: valley}
  max-zigzag: {size: 200000, shape: zigzag}
verdicts:
  approaches/merge-counts.cpp: AC
  approaches/scan-both-sides.cpp: TLE
  wrong/fixed-sides.cpp: WA
  wrong/int-total.cpp: WA
invalid: ["0\n\n", "200001\n1\n", "2\n1\n", "2\n7 7\n", "1\n0\n", "1\n1000000001\n"]
