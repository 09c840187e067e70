version: 1
title: Book Shop II
ref: cses-1159
judge: CSES
url: https://cses.fi/problemset/task/1159
difficulty: 3
technique: bounded knapsack by binary splitting
tags: [dynamic-programming, knapsack]
limits: {time: 1, memory: 512}
generator:
  shapes: [random, cheap, close-ratios, scarce]
  small_size: 30
  max_size: 100000
tests:
  small-random: {size: 30}
  small-cheap: {size: 25, shape: cheap}
  small-close-ratios: {size: 30, shape: close-ratios}
  small-scarce: {size: 28, shape: scarce}
  max-cheap: {size: 100000, shape: cheap}
  max-random: {size: 100000}
  max-close-ratios: {size: 100000, shape: close-ratios}
  max-scarce: {size: 100000, shape: scarce}
verdicts:
  approaches/monotonic-queue.cpp: AC
  approaches/copy-by-copy.cpp: TLE
  wrong/digits-of-k.cpp: WA
  wrong/best-ratio.cpp: WA
invalid: ["0 1\n\n\n\n", "101 1\n1\n1\n1\n", "1 0\n1\n1\n1\n", "1 100001\n1\n1\n1\n", "1 1\n0\n1\n1\n", "1 1\n1\n1001\n1\n", "1 1\n1\n1\n0\n"]
