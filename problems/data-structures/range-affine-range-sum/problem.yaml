version: 1
title: Range Affine Range Sum
ref: yosupo-range_affine_range_sum
judge: Library Checker
url: https://judge.yosupo.jp/problem/range_affine_range_sum
difficulty: 4
technique: segment tree with lazy propagation
tags: [data-structures, segment-tree, range-queries, modular-arithmetic]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, boundaries, near-modulus]
  small_size: 300
  max_size: 500000
tests:
  small-random: {size: 40}
  small-boundaries: {size: 128, shape: boundaries}
  small-near-modulus: {size: 30, shape: near-modulus}
  medium-random: {size: 3000}
  medium-boundaries: {size: 4097, shape: boundaries}
  max-near-modulus: {size: 500000, shape: near-modulus}
  max-random: {size: 500000}
verdicts:
  approaches/batches.cpp: AC
  approaches/loop.cpp: TLE
  wrong/forgets-length.cpp: WA
  wrong/late-reduction.cpp: WA
  wrong/reversed-composition.cpp: WA
invalid:
  - "0 1\n\n1 0 1\n"
  - "500001 1\n0\n1 0 1\n"
  - "1 0\n0\n"
  - "1 500001\n0\n1 0 1\n"
  - "1 1\n-1\n1 0 1\n"
  - "1 1\n998244353\n1 0 1\n"
  - "1 1\n0\n2 0 1\n"
  - "1 1\n0\n0 -1 1 1 0\n"
  - "1 1\n0\n0 0 0 1 0\n"
  - "1 1\n0\n1 0 2\n"
  - "1 1\n0\n0 0 1 0 0\n"
  - "1 1\n0\n0 0 1 998244353 0\n"
  - "1 1\n0\n0 0 1 1 -1\n"
  - "1 1\n0\n0 0 1 1 998244353\n"
  - "1 1\n0\n0 0 1\n"
  - "1 1\n0\n1 0 1 1 0\n"
