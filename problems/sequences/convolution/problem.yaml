version: 1
title: Convolution
ref: yosupo-convolution_mod
judge: Library Checker
url: https://judge.yosupo.jp/problem/convolution_mod
difficulty: 4
technique: number-theoretic transform
tags: [sequences, polynomials, modular-arithmetic]
limits: {time: 5, memory: 256}
generator:
  shapes: [random, full, high, lopsided, sparse]
  small_size: 200
  max_size: 524288
tests:
  any-lengths-small: {size: 20}
  any-lengths-medium: {size: 3000}
  high-small: {size: 33, shape: high}
  lopsided-medium: {size: 20000, shape: lopsided}
  sparse-small: {size: 50, shape: sparse}
  max-full: {size: 524288, shape: full}
  max-high: {size: 524288, shape: high}
verdicts:
  approaches/schoolbook.cpp: TLE
  approaches/split-fft.cpp: AC
  wrong/late-reduction.cpp: WA
  wrong/trims-zeros.cpp: WA
invalid:
  - "0 1\n\n1\n"
  - "1 0\n1\n\n"
  - "524289 1\n1\n1\n"
  - "1 524289\n1\n1\n"
  - "1 1\n-1\n1\n"
  - "1 1\n998244353\n1\n"
  - "1 1\n1\n-1\n"
  - "1 1\n1\n998244353\n"
  - "2 1\n1\n1\n"
  - "1 1\n1\n1 1\n"
